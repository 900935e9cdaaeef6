import { useState } from 'react';
import type { Rig } from '../../../atlas/pose/poseSchema';
import type { Pointed } from '../../../motion/puppet/rig/pointOut';
import { answersIn, clicksFor, nextQuestion, type Question } from '../../../motion/puppet/rig/questions';
import type { Point } from '../../../pixels/pixels';

/** The parts that the artist is asked for, in turn. */
export interface Asking {
  readonly question: Question | undefined;
  /** One of a pair has been given. */
  readonly isHalfway: boolean;
  readonly ask: (question: Question | undefined) => void;
  readonly skip: () => void;
  readonly answer: (point: Point) => void;
}

interface Asked {
  readonly question: Question;
  readonly points: readonly Point[];
}

/** A part that is asked for though it was found is given afresh. */
function askedOf(rig: Rig, question: Question | undefined): Asked | undefined {
  const known = question ? answersIn(rig, question) : [];
  return question && { question, points: known.length < clicksFor(rig, question) ? known : [] };
}

export function useAsking(rig: Rig, onAnswer: (pointed: Pointed, question: Question) => void): Asking {
  const [asked, setAsked] = useState(() => askedOf(rig, nextQuestion(rig)));
  const ask = (question: Question | undefined): void => setAsked(askedOf(rig, question));
  const answer = (point: Point): void => {
    if (!asked) return;
    const [{ question }, points] = [asked, [...asked.points, point]];
    onAnswer(question === 'mouth' ? { mouth: point } : { [question]: points }, question);
    if (points.length < clicksFor(rig, question)) setAsked({ question, points });
    else ask(nextQuestion(rig, question));
  };
  return {
    question: asked?.question,
    isHalfway: !!asked?.points.length,
    ask,
    skip: () => ask(nextQuestion(rig, asked?.question)),
    answer,
  };
}
