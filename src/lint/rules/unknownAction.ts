import { uniq } from 'es-toolkit';
import { actionOfRow, isAction } from '../../atlas/actions';
import { removeTrack } from '../../atlas/edits/tracks';
import { isCellOf, rowOf } from '../../atlas/grid';
import { inOrder, type Edit, type Project, type Track } from '../../atlas/project';
import { declaredTracks } from '../../hosts/requirements/animations';
import { msg } from '../../messages';
import { mendedByExport } from '../exportFix';
import { defineRule, type Fix, type Report } from '../rule';

export const unknownAction = defineRule({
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
          cells: uniq(track?.frames ?? []).filter((cell) => isCellOf(project.layout, cell)),
          fixes: [track ? fixFor(name, track, project) : mendedByExport],
        };
      }),
});

/** A track that keeps to one row can become that row's own. */
function fixFor(name: string, track: Track, { tracks }: Project): Fix {
  const rows = uniq(track.frames.map(rowOf));
  const action = rows.length === 1 ? actionOfRow(rows[0]) : undefined;
  if (!action || action in tracks)
    return { label: msg('fix.removeTrack'), safe: false, edit: removeTrack(name) };
  const rename: Edit = (project) => ({ ...project, tracks: { ...project.tracks, [action]: track } });
  return {
    label: msg('fix.renameTrack', { row: msg(`action.${action}`) }),
    safe: false,
    edit: inOrder(removeTrack(name), rename),
  };
}
