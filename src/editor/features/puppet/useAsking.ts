import { useEffect, useRef, useState } from 'react';
import type { Rig } from '../../../atlas/pose/poseSchema';
import type { Pointed } from '../../../motion/puppet/rig/pointOut';
import { answersIn, clicksFor, nextQuestion, type Question } from '../../../motion/puppet/rig/questions';
import type { Sketch } from '../../../motion/puppet/sketch';
import type { Point } from '../../../pixels/pixels';
import { editor } from '../../page/editor';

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
  return question && { question, points: known.length < clicksFor(question) ? known : [] };
}

export function useAsking(
  sketch: Sketch,
  rig: Rig,
  onAnswered: (rig: Rig, question: Question) => void,
): Asking {
  const [asked, setAsked] = useState(() => askedOf(rig, nextQuestion(rig)));
  // A click may come before the last has been worked out, and must build on it.
  const latest = useRef(Promise.resolve(rig));
  useEffect(() => void (latest.current = latest.current.then(() => rig)), [rig]);

  const ask = (question: Question | undefined): void => setAsked(askedOf(rig, question));
  const answer = (point: Point): void => {
    if (!asked) return;
    const [{ question }, points] = [asked, [...asked.points, point]];
    const pointed: Pointed = question === 'mouth' ? { mouth: point } : { [question]: points };
    const answered = latest.current.then((before) =>
      editor.engine.context().jobs.pointOut(sketch, before, pointed, true),
    );
    latest.current = answered.catch(() => rig);
    editor.perform(async () => onAnswered(await answered, question));
    if (points.length < clicksFor(question)) setAsked({ question, points });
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
