// What an import stops to ask. One question is open at a time.
import { create } from 'zustand';
import type { RowChoice } from '../../atlas/project';
import type { ImportPlan } from '../../import/importFiles';
import type { InputFile } from '../../import/inputFile';
import type { Trim } from '../../import/readers/video';

interface Questions {
  pet: { given: readonly string[]; answer: number };
  mapping: { given: NonNullable<ImportPlan['takes']>; answer: readonly RowChoice[] };
  trim: { given: { video: InputFile; seconds: number }; answer: Trim };
}

export interface Asking<Kind extends keyof Questions> {
  readonly kind: Kind;
  readonly given: Questions[Kind]['given'];
  /** Null cancels the import. */
  readonly answer: (answer: Questions[Kind]['answer'] | null) => void;
}

type Question = { [Kind in keyof Questions]: Asking<Kind> }[keyof Questions];

export const useQuestion = create<{ readonly question: Question | null }>(() => ({ question: null }));

let queue: Promise<unknown> = Promise.resolve();

export function ask<Kind extends keyof Questions>(
  kind: Kind,
  given: Questions[Kind]['given'],
): Promise<Questions[Kind]['answer']> {
  const put = (): Promise<Questions[Kind]['answer']> =>
    new Promise((resolve, reject) => {
      const answer: Asking<Kind>['answer'] = (chosen) => {
        useQuestion.setState({ question: null });
        if (chosen === null) reject(new DOMException('The question was cancelled', 'AbortError'));
        else resolve(chosen);
      };
      useQuestion.setState({ question: { kind, given, answer } as Question });
    });
  const answered = queue.then(put);
  queue = answered.catch(() => undefined);
  return answered;
}
