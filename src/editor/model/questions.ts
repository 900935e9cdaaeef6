// What the studio stops to ask. One question is open at a time.
import pLimit from 'p-limit';
import type { Group, GroupChoice, Mapping } from '../../arrange/mapping';
import type { Extra } from '../../atlas/project';
import type { Figure } from '../../cutout/figure';
import type { InputFile } from '../../import/file';
import type { Trim } from '../../import/readers/video';
import type { Message } from '../../messages';
import type { Side } from '../../motion/runFacing';
import { Store } from './store';

export interface Questions {
  pet: { given: readonly string[]; answer: number };
  /** `drawnRows` are those of the open pet that have art already. With `isBesidePet`, it will not go into that pet. */
  mapping: {
    given: {
      mapping: Mapping;
      extras?: readonly Extra[];
      drawnRows: readonly number[];
      mirrorRow?: number;
      isBesidePet: boolean;
    };
    answer: readonly GroupChoice[];
  };
  /** Art that would replace a row, and looks nothing like the pet. */
  strangers: { given: readonly Group[]; answer: 'replace' | 'keep' | 'extra' };
  /** A run that could face either way. The answer is how it faces as it is drawn. */
  facing: { given: Group; answer: Side | 'unsaid' };
  /** One picture that is not of the pet, which it may be meant to wear. */
  thing: { given: Figure; answer: 'wear' | 'import' };
  confirm: { given: { title: Message; body: Message; action: Message }; answer: true };
  trim: { given: { video: InputFile; seconds: number }; answer: Trim };
}

export interface Asking<Kind extends keyof Questions> {
  readonly kind: Kind;
  readonly given: Questions[Kind]['given'];
  /** Null cancels whatever was waiting for it. */
  readonly answer: (answer: Questions[Kind]['answer'] | null) => void;
}

type Question = { [Kind in keyof Questions]: Asking<Kind> }[keyof Questions];

export class QuestionStore extends Store<{ readonly question: Question | null }> {
  private readonly inTurn = pLimit(1);

  constructor() {
    super({ question: null });
  }

  ask<Kind extends keyof Questions>(
    kind: Kind,
    given: Questions[Kind]['given'],
  ): Promise<Questions[Kind]['answer']> {
    const put = (): Promise<Questions[Kind]['answer']> =>
      new Promise((resolve, reject) => {
        const answer: Asking<Kind>['answer'] = (chosen) => {
          this.set({ question: null });
          if (chosen === null) reject(new DOMException('The question was cancelled', 'AbortError'));
          else resolve(chosen);
        };
        this.set({ question: { kind, given, answer } as Question });
      });
    return this.inTurn(put);
  }
}
