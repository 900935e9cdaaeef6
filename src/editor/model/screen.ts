// How the artist has arranged the screen. It is the same for every pet, and outlives a reload.
import { attempt, difference } from 'es-toolkit';
import type { Backdrop } from '../../browser/backdrops';
import { storedChoice } from '../../browser/storedChoice';
import { Store } from './store';

export type PanelName = 'tray' | 'timeline' | 'side';

interface Screen {
  readonly sizesPx: Partial<Record<PanelName, number>>;
  readonly folded: readonly PanelName[];
  /** What all art is shown on. */
  readonly backdrop: Backdrop;
  /** What the sheet is fitted to, until it is zoomed. */
  readonly fit: 'whole' | 'width';
  /** How All actions shows the pet: as which host plays it, on which desktop, and whether at that host's size. */
  readonly host?: string;
  readonly desktop?: string;
  readonly isRealSize?: boolean;
}

export class ScreenStore extends Store<Screen> {
  constructor() {
    const stored = storedChoice('screen');
    const [, recalled] = attempt(() => JSON.parse(stored.recall() ?? '{}') as Partial<Screen>);
    super({ sizesPx: {}, folded: [], backdrop: 'checker', fit: 'width', ...recalled });
    this.subscribe((screen) => stored.remember(JSON.stringify(screen)));
  }

  readonly setFolded = (name: PanelName, isFolded: boolean): void => {
    const { folded } = this.state;
    if (folded.includes(name) !== isFolded)
      this.set({ folded: isFolded ? [...folded, name] : difference(folded, [name]) });
  };

  readonly setBackdrop = (backdrop: Backdrop): void => this.set({ backdrop });
}
