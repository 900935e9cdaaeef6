import { useEffect, useState } from 'react';
import { stepsOfRow } from '../../atlas/timing';
import { Playback } from '../../viewer/playback';
import { useProject } from '../state/document';

/** The cell that the row shows now, looping at its own timing. For small players beside the main one. */
export function useLoopingCell(row: number): number {
  const { tracks } = useProject();
  const [cell, setCell] = useState(() => stepsOfRow(row, tracks)[0].cell);
  const [playback] = useState(() => new Playback((step) => setCell(step.cell)));
  useEffect(() => {
    playback.play(stepsOfRow(row, tracks));
    return () => playback.stop();
  }, [playback, row, tracks]);
  return cell;
}
