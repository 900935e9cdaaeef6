import { rowOfAction, sheetRowName, standardCells, type Action } from '../../atlas/actions';
import { setFps } from '../../atlas/edits/tracks';
import { DEFAULT_FPS, defaultTrack, isValidFps, MOST_FPS } from '../../atlas/timing';
import { roundTo } from '../../helpers/numbers';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';
import { actionTracks } from '../subject';

/** Poses a second. Hosts' defaults lie between 0.9 (idle) and 7.5 (runs); published tracks, 3 and 12. */
function plausibleRange(action: Action): [least: number, most: number] {
  if (action === 'idle') return [0.3, 15];
  return action === 'waiting' || action === 'review' || action === 'failed' ? [1, 20] : [2, 24];
}

export const implausibleFps = defineRule({
  id: 'implausible-fps',
  check: ({ project }) =>
    actionTracks(project).flatMap(([action, { frames, fps = DEFAULT_FPS }]): Report[] => {
      // A repeated frame is a hold, so what the eye sees is how often the pose changes.
      const changes = frames.filter((cell, at) => cell !== frames.at(at - 1)).length;
      if (!isValidFps(fps) || changes === 0) return [];
      const posesPerSecond = (fps * changes) / frames.length;
      const [least, most] = plausibleRange(action);
      if (posesPerSecond >= least && posesPerSecond <= most) return [];

      const row = rowOfAction(action);
      const suggested = Math.min(MOST_FPS, roundTo((defaultTrack(action).fps * frames.length) / changes, 1));
      return [
        {
          severity: 'warning',
          message: msg(posesPerSecond > most ? 'lint.tooFast' : 'lint.tooSlow', {
            row: sheetRowName(row),
            fps,
          }),
          cells: standardCells(row),
          fixes: [
            {
              label: msg('fix.setFps', { fps: suggested }),
              safe: false,
              edit: setFps(rowOfAction(action), suggested),
            },
          ],
        },
      ];
    }),
});
