// A pet that came with no idle is made from its plainest pose.
import { partition, range } from 'es-toolkit';
import { actionOfRow, ACTIONS, isOnItsFeet, rowOfAction, standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { setCells } from '../atlas/edits/cells';
import { moved } from '../atlas/edits/placement';
import { rowOf } from '../atlas/grid';
import type { Frame, Project } from '../atlas/project';
import { leastBy, present } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import { BASE_WORDS } from '../import/actionWords';
import { ownWordsOf } from '../import/frameNames';
import { plainnessOf } from '../motion/plainness';
import { portraitsOf } from '../motion/portraits';
import { isDrawnAt } from '../motion/puppet/openCells';
import { appearancesOf, resembles } from '../motion/resemblance';
import { bottomOf } from '../pixels/geometry';
import type { Rect } from '../pixels/pixels';
import {
  actionOfGroup,
  figuresOf,
  groupOf,
  isStillGroup,
  rowIn,
  settleRivals,
  type Mapping,
} from './mapping';

const MOST_CANDIDATES = 40;

/** A pose from a row that stands is likelier to be calm than a run's or a jump's. */
const FOR_STANDING = 0.6;

/** What a name is worth beside `plainnessOf`. */
const BY_NAME = { plain: 1, perWord: -0.15 };

/** Gives idle to the plainest of the poses that have no row, unless one that has a row is plainer. */
export async function withBasePose(mapping: Mapping, compositor: Compositor): Promise<Mapping> {
  if (mapping.some((group) => rowIn(group) === 0)) return mapping;
  const placed = mapping.filter((group) => actionOfGroup(group) && actionOfGroup(group) !== 'failed');
  const loose = mapping
    .filter(({ destination, keptFor, isChosen }) => !destination && keptFor === undefined && !isChosen)
    .flatMap((group) => group.figures.map((figure) => ({ group, figure })));
  if (loose.length === 0) return mapping;
  const all = [...loose, ...placed.map((group) => ({ group, figure: group.figures[0] }))];
  const byName = ownWordsOf(all.map(({ figure }) => figure.name)).map((words) =>
    words.length === 0 || words.some((word) => BASE_WORDS.includes(word))
      ? BY_NAME.plain
      : BY_NAME.perWord * words.length,
  );
  const tried = range(all.length)
    .sort((a, b) => byName[b] - byName[a] || Number(a < loose.length) - Number(b < loose.length))
    .slice(0, MOST_CANDIDATES);
  const portraits = await Promise.all(
    tried.map(async (at) => (await portraitsOf([all[at].figure], compositor))[0]),
  );
  const [drawn, plainness] = [portraits.filter((_, at) => tried[at] >= loose.length), plainnessOf(portraits)];
  const scoreOf = (at: number): number =>
    byName[tried[at]] < BY_NAME.plain && drawn.length > 0 && !resembles([portraits[at]], drawn)
      ? -Infinity
      : plainness[at] + byName[tried[at]];
  const { group, figure } = all[tried[leastBy(range(tried.length), (at) => -scoreOf(at))]];
  if (group.destination) return mapping;
  const [own, rest] = partition(group.parts, (part) => figuresOf(part).includes(figure));
  const others = group.figures.filter((each) => each !== figure);
  return settleRivals(
    present([
      { kind: group.kind, parts: own, figures: [figure], destination: { row: 0 }, isBase: true },
      ...mapping.filter((each) => each !== group),
      others.length > 0 && {
        ...group,
        parts: isStillGroup(groupOf(own[0], null)) ? rest : group.parts,
        figures: others,
      },
    ]),
  );
}

/** Where idle is empty, it is given the plainest frame that is drawn, for the rest to be made from. */
export async function withIdleBegun(project: Project, compositor: Compositor): Promise<Project> {
  if (standardCells(0).some((cell) => project.cells[cell])) return project;
  const bare = await compositor.renderBare(project);
  const cells = ACTIONS.filter((action) => action !== 'failed')
    .flatMap((action) => standardCells(rowOfAction(action)))
    .filter((cell) => isDrawnAt(project, cell) && bare[cell]?.box);
  if (cells.length === 0) return project;
  const plainness = plainnessOf(appearancesOf(cells.map((cell) => bare[cell]))).map(
    (own, at) => own + (isOnItsFeet(actionOfRow(rowOf(cells[at]))) ? FOR_STANDING : 0),
  );
  const cell = cells[plainness.indexOf(greatest(plainness))];
  const frame = moved(
    project.cells[cell] as Frame,
    0,
    Math.round(project.baselineY - bottomOf(bare[cell]?.box as Rect)),
  );
  return setCells(standardCells(0).map((each) => [each, frame]))(project);
}
