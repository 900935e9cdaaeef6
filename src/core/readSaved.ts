// Brings a linked file's latest save into its pet.
import type { Mapping } from '../arrange/mapping';
import { takeUpArt } from '../arrange/takeUpArt';
import { takeUpSheet } from '../arrange/takeUpSheet';
import { cellsInRow } from '../atlas/grid';
import type { Project, SourceId } from '../atlas/project';
import { withOverhang } from '../atlas/renderedCell';
import { rowsOf } from '../atlas/rows';
import { leastBy, present, shareOf } from '../helpers/lists';
import type { Arrival } from '../import/arrival';
import { msg, Problem } from '../messages';
import { samePixels } from '../pixels/pixels';
import type { Context } from './engine';
import { receive, type Opened } from './open';

/** A file as it was last read, and where its art went. */
export interface Reading {
  readonly arrival: Arrival;
  readonly mapping: Mapping;
}

interface TakenUp extends Opened {
  readonly reading: Reading;
  /** Those whose pixels have changed. */
  readonly rows: readonly number[];
}

/** `earlier` are the readings so far, oldest first. After an undo, the pet holds one of the older ones. */
export async function readSaved(
  project: Project,
  earlier: readonly Reading[],
  arrival: Arrival,
  context: Context,
): Promise<TakenUp> {
  const held = new Set(present(project.cells).map(({ art }) => art.source));
  const last = leastBy(
    earlier.toReversed(),
    (reading) => -shareOf(sourcesOf(reading), (source) => held.has(source)),
  );
  const { mapping, ...opened } = await takeUp(project, last, arrival, context);
  const [before, after] = await Promise.all(
    [project, opened.project].map((each) => context.compositor.renderBare(each)),
  );
  const hasChanged = (cell: number): boolean => {
    const [old, now] = [before.at(cell), after.at(cell)];
    return old && now ? !samePixels(withOverhang(old).pixels, withOverhang(now).pixels) : !old !== !now;
  };
  return {
    ...opened,
    reading: { arrival, mapping },
    rows: rowsOf({ ...opened.project, layout: 2 }).filter((row) => cellsInRow(row).some(hasChanged)),
  };
}

function sourcesOf({ arrival }: Reading): SourceId[] {
  const takes = arrival.kind === 'art' ? arrival.takes : arrival.kind === 'pet' ? arrival.project.takes : [];
  return takes.flatMap(({ pictures }) => pictures.map(({ source }) => source));
}

async function takeUp(
  project: Project,
  last: Reading,
  arrival: Arrival,
  context: Context,
): Promise<Opened & { mapping: Mapping }> {
  if (arrival.kind === 'art' && last.arrival.kind === 'art')
    return takeUpArt(project, last.arrival.takes, last.mapping, arrival, context);
  if (arrival.kind === 'pet' && last.arrival.kind === 'pet')
    return { project: takeUpSheet(last.arrival.project, arrival.project)(project), notes: [], mapping: [] };
  if (arrival.kind === 'manifest') return { ...(await receive(arrival, [], project, context)), mapping: [] };
  throw new Problem(msg('linked.otherKind'));
}
