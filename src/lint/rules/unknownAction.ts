import { isAction } from '../../atlas/actions';
import { removeTrack } from '../../atlas/edits/tracks';
import { isCellOf } from '../../atlas/grid';
import { declaredTracks } from '../../hosts/requirements/animations';
import { msg } from '../../messages';
import { unique } from '../../pixels/lists';
import { mendedByExport } from '../exportFix';
import type { Report, Rule } from '../rule';

export const unknownAction: Rule = {
  id: 'unknown-action',
  check: ({ project, facts }) =>
    declaredTracks(facts)
      .filter(([name]) => !isAction(name))
      .map(([name]): Report => {
        // A name that is only misspelled has already been put right in the project.
        const track = Object.hasOwn(project.tracks, name) ? project.tracks[name] : undefined;
        return {
          severity: 'error',
          message: msg('lint.unknownAction', { track: name }),
          cells: unique(track?.frames ?? []).filter((cell) => isCellOf(project.layout, cell)),
          fix: track
            ? { label: msg('fix.removeTrack'), safe: false, edit: removeTrack(name) }
            : mendedByExport,
        };
      }),
};
