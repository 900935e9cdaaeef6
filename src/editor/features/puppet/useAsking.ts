import { useRef, useState } from 'react';
import type { Rig } from '../../../atlas/pose/poseSchema';
import type { Pointed } from '../../../motion/puppet/rig/pointOut';
import { answersIn, clicksFor, nextQuestion, type Question } from '../../../motion/puppet/rig/questions';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';

/** The parts that the artist is asked for, in turn. */
export interface Asking {
  readonly question: Question | undefined;
  /** One of a pair has been given. */
  readonly isHalfway: boolean;
  /** The part is given afresh. */
  readonly ask: (question: Question | undefined) => void;
  readonly skip: () => void;
  readonly answer: (point: Point) => void;
}

interface Asked {
  readonly question: Question;
  readonly points: readonly Point[];
}

/** In sketch pixels: a click this near to the last one is the other half of a double click. */
const SAME_SPOT_PX = 3;

/** Where one of a pair is known, only the other is asked for. */
function nextAsked(rig: Rig, after?: Question): Asked | undefined {
  const question = nextQuestion(rig, after);
  return question && { question, points: answersIn(rig, question) };
}

export function useAsking(rig: Rig, onAnswer: (pointed: Pointed, question: Question) => void): Asking {
  const [asked, setAsked] = useState(() => nextAsked(rig));
  const lastClick = useRef<Point>(undefined);
  const answer = (point: Point): void => {
    if (!asked || (lastClick.current && distanceBetween(lastClick.current, point) < SAME_SPOT_PX)) return;
    lastClick.current = point;
    const [{ question }, points] = [asked, [...asked.points, point]];
    onAnswer(question === 'mouth' ? { mouth: point } : { [question]: points }, question);
    setAsked(points.length < clicksFor(rig, question) ? { question, points } : nextAsked(rig, question));
  };
  return {
    question: asked?.question,
    isHalfway: !!asked?.points.length,
    ask: (question) => {
      lastClick.current = undefined;
      setAsked(question && { question, points: [] });
    },
    skip: () => setAsked(nextAsked(rig, asked?.question)),
    answer,
  };
}
