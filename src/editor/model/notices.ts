import { explain, msg, type Message } from '../../messages';
import type { Session } from './session';
import { Store } from './store';

/** A next step, shown as a button. */
export interface Offer {
  readonly label: Message;
  readonly run: () => unknown;
}

export type Notice =
  | {
      readonly kind: 'problem' | 'report';
      readonly title: Message;
      readonly lines: readonly Message[];
      readonly offers?: readonly Offer[];
      /** The title says enough, and the lines are only details. */
      readonly isSummary?: boolean;
      /** Something did not go as the artist meant. */
      readonly isWarning?: boolean;
      /** It goes when another pet is opened. */
      readonly isAboutPet?: boolean;
    }
  | {
      readonly kind: 'install';
      readonly id: string;
      readonly isV2: boolean;
      readonly errors: readonly Message[];
      /** What was changed so that every host takes it. */
      readonly losses: readonly Message[];
    };

export const wasCancelled = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';

/** One at a time: a notice is about the last thing that the artist did. */
export class NoticeStore extends Store<{ readonly notice: Notice | null }> {
  constructor(session: Session) {
    super({ notice: null });
    // The card says what was saved, which is no longer so.
    session.onEdited(() => this.state.notice?.kind === 'install' && this.show(null));
    session.onSwitched(() => {
      const { notice } = this.state;
      if (notice?.kind === 'report' && notice.isAboutPet) this.show(null);
    });
  }

  readonly show = (notice: Notice | null): void => this.set({ notice });

  readonly report = (
    error: unknown,
    title: Message = msg('notice.failed'),
    offers?: readonly Offer[],
  ): void => {
    if (!wasCancelled(error)) this.show({ kind: 'problem', title, lines: [explain(error)], offers });
  };
}
