import { actionName, rowOfAction, standardCells } from '../../atlas/actions';
import { setFps } from '../../atlas/edits/tracks';
import { defaultTrack, isValidFps, MOST_FPS } from '../../atlas/timing';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';
import { actionTracks } from '../subject';

export const invalidFps = defineRule({
  id: 'invalid-fps',
  check: ({ project }) =>
    actionTracks(project).flatMap(([action, track]): Report[] => {
      const given = track.fps;
      if (given === undefined || isValidFps(Number(given))) return [];
      const { fps } = defaultTrack(action);
      return [
        {
          severity: 'error',
          message: msg('lint.invalidFps', { row: actionName(action), fps: given, most: MOST_FPS }),
          cells: standardCells(rowOfAction(action)),
          fixes: [{ label: msg('fix.setFps', { fps }), safe: false, edit: setFps(rowOfAction(action), fps) }],
        },
      ];
    }),
});
