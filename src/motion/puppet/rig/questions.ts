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

/** How many clicks answer it. */
export const clicksFor = (question: Question): number => (question === 'eyes' || question === 'feet' ? 2 : 1);

/** A pet that is seen from the side has one eye, and one that is seated has no use for feet. */
export function isOpen(rig: Rig, question: Question): boolean {
  const wanted = question === 'eyes' && rig.facing !== 'front' ? 1 : clicksFor(question);
  return answersIn(rig, question).length < wanted && !(question === 'feet' && rig.plan === 'seated');
}

export const nextQuestion = (rig: Rig, after?: Question): Question | undefined =>
  QUESTIONS.slice(after ? QUESTIONS.indexOf(after) + 1 : 0).find((question) => isOpen(rig, question));
