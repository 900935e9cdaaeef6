// A pet with a kit is always whole: whatever is not drawn yet is made up from its base.
import { ACTIONS } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { framesOf, type Project } from '../atlas/project';
import { greatest } from '../helpers/numbers';
import { msg } from '../messages';
import { animateStill, atUsualStrength, missingActions, openCellsOf } from '../motion/animate/animateStill';
import type { LaidOut } from './layOut';
import { rowIn, type Group, type Mapping } from './mapping';

/** A lone still that comes for idle's row, or is kept for it. */
const isBase = (group: Group): boolean => group.figures.length === 1 && (rowIn(group) ?? group.keptFor) === 0;

/** The pet once `mapping` has been laid out on it. A new base makes all the made-up rows afresh. */
export async function keepWhole(
  project: Project,
  mapping: Mapping,
  compositor: Compositor,
): Promise<LaidOut> {
  if (!project.kit) return { project, notes: [] };
  const art = mapping.find(isBase)?.figures[0].art;
  const base =
    art &&
    greatest(
      framesOf(project)
        .filter((frame) => frame.art === art)
        .map(({ take }) => take),
    );
  const withBase = base === undefined ? project : { ...project, kit: { ...project.kit, base } };
  const open = [...ACTIONS, ...(project.layout === 2 ? ['looks' as const] : [])].filter(
    (name) => openCellsOf(project, name).length > 0,
  );
  const rows = art ? open : missingActions(project);
  const actions = ACTIONS.filter((action) => rows.includes(action));
  return {
    project: animateStill(atUsualStrength(rows), await compositor.renderSheet(project))(withBase),
    notes:
      actions.length > 0
        ? [
            msg('note.madeUp', {
              rows: actions.map((action) => msg(`action.${action}`)),
              count: actions.length,
            }),
          ]
        : [],
  };
}
