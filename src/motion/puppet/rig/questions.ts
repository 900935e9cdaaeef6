// What the artist is asked to point out, where the puppet is not sure.
import type { Rig } from '../../../atlas/pose/poseSchema';
import { present } from '../../../helpers/lists';
import type { Point } from '../../../pixels/pixels';

/** In the order that they are asked. */
export const QUESTIONS = ['eyes', 'mouth', 'hands', 'feet'] as const;
export type Question = (typeof QUESTIONS)[number];

export function answersIn({ eyes, mouth, limbs }: Rig, question: Question): readonly Point[] {
  const tipsOf = (kind: string): Point[] => limbs.filter((limb) => limb.kind === kind).map(({ tip }) => tip);
  return { eyes, mouth: present([mouth]), hands: tipsOf('arm'), feet: tipsOf('leg') }[question];
}

/** A pet that is seen from the side has one eye. */
export const clicksFor = ({ facing }: Rig, question: Question): number =>
  question === 'feet' || (question === 'eyes' && facing === 'front') ? 2 : 1;

/** One that is seated has no use for feet. */
export const isOpen = (rig: Rig, question: Question): boolean =>
  answersIn(rig, question).length < clicksFor(rig, question) &&
  !(question === 'feet' && rig.plan === 'seated');

export const nextQuestion = (rig: Rig, after?: Question): Question | undefined =>
  QUESTIONS.slice(after ? QUESTIONS.indexOf(after) + 1 : 0).find((question) => isOpen(rig, question));
