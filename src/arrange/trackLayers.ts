// Keeps what a pet wears on it, by giving every frame a pin for each layer.
import { toCellSpot } from '../atlas/frameSpace';
import { COLUMNS } from '../atlas/grid';
import {
  drawingKey,
  framesOf,
  inOrder,
  shownFrames,
  type Edit,
  type Frame,
  type Pin,
  type Project,
  type WornLayer,
} from '../atlas/project';
import { spriteOf, type RenderedCell } from '../atlas/renderedCell';
import { layerOf, setPins } from '../atlas/style/layers';
import { makeRoom } from '../atlas/style/room';
import { present } from '../helpers/lists';
import { followSpot, type TrackingTools } from '../motion/tracking/followSpot';
import type { Trace } from '../motion/tracking/trackSpot';
import { coversTheSame, samplesUnder } from '../motion/tracking/underneath';
import { centreOf } from '../pixels/geometry';
import { composed, shiftBy, type Similarity } from '../pixels/similarity';

/** How much round a layer's pin is looked for, as a share of the body's size. */
const PIN_REACH = 0.28;
/** With less trust than this, the artist is asked to look. */
const LEAST_SURE_TRUST = 0.25;
/** How far a pin that is there already is trusted, as a lead to others. */
const TRUST = { set: 1, found: 0.6, unsure: 0 };

type SettledPin = Pin & { readonly is: keyof typeof TRUST };

function settledPin(frame: Frame, id: number): SettledPin | undefined {
  const pin = frame.pins?.[id];
  return pin && pin.is !== 'stale' ? { ...pin, is: pin.is } : undefined;
}

const lacksPins = (project: Project, { id }: WornLayer): boolean =>
  present(shownFrames(project)).some((frame) => !settledPin(frame, id));

export const needsTracking = (project: Project): boolean =>
  !!project.layers?.some((layer) => lacksPins(project, layer));

async function trackLayer(project: Project, id: number, tools: TrackingTools): Promise<Edit> {
  const pinsOf = (frames: readonly Frame[]): [string, SettledPin][] =>
    frames.flatMap((frame) =>
      present([settledPin(frame, id)]).map((pin): [string, SettledPin] => [drawingKey(frame), pin]),
    );
  // If every frame that wore it has left the sheet, one of those stands in a spare cell to be looked for.
  const former =
    pinsOf(present(shownFrames(project))).length === 0 &&
    framesOf(project).find((frame) => settledPin(frame, id));
  const scene = former ? { ...project, cells: project.cells.with(COLUMNS - 1, former) } : project;
  // What the artist has set for a drawing holds, wherever that frame now is.
  const byHand = pinsOf(framesOf(project)).filter(([, { is }]) => is === 'set');
  const onSheet = new Set(
    present(shownFrames(scene))
      .filter((frame) => frame.pins?.[id]?.is !== 'stale')
      .map(drawingKey),
  );
  const settled = new Map([
    ...pinsOf(present(shownFrames(scene))),
    ...byHand.filter(([key]) => onSheet.has(key)),
  ]);
  const knownIn = (frame: Frame): Trace | undefined =>
    present([settled.get(drawingKey(frame))]).map(({ is, ...spot }) => ({ spot, trust: TRUST[is] }))[0];
  const traces = await followSpot(scene, knownIn, PIN_REACH, tools);
  const [layer, bare] = [layerOf(project, id) as WornLayer, await tools.compositor.renderBare(scene)];
  const under = (cell: number, pin: Similarity): ReturnType<typeof samplesUnder> =>
    samplesUnder(
      spriteOf(bare[cell] as RenderedCell),
      layer.art.crop,
      composed(toCellSpot(scene.cells[cell] as Frame, pin), layer.onPin),
    );
  const models = shownFrames(scene).flatMap((frame, cell) => {
    const pin = frame && settled.get(drawingKey(frame));
    return pin?.is === 'set' ? [under(cell, pin)] : [];
  });
  const pins = present(shownFrames(project)).map((frame): [string, Pin] => {
    const key = drawingKey(frame);
    const { spot, trust } = traces.get(key) ?? { spot: shiftBy(centreOf(frame.art.crop)), trust: 0 };
    const isSure = (): boolean =>
      trust >= LEAST_SURE_TRUST &&
      (models.length === 0 ||
        models.some((model) => coversTheSame(model, under(project.cells.indexOf(frame), spot))));
    return [key, settled.get(key) ?? { ...spot, is: isSure() ? 'found' : 'unsure' }];
  });
  return setPins(id, new Map(pins));
}

/** Tracks the layers wherever they lack a pin, and makes room for them. The same project, if none does. */
export async function withLayersTracked(before: Project, tools: TrackingTools): Promise<Project> {
  const due = before.layers?.filter((layer) => lacksPins(before, layer)) ?? [];
  if (due.length === 0) return before;
  const edits = await Promise.all(due.map(({ id }) => trackLayer(before, id, tools)));
  return inOrder(...edits, makeRoom(await tools.compositor.renderBare(before)))(before);
}

/** Pins for the frames among `cells` that have none, to show at once. They are marked to be found again, with the whole pet in view. */
export async function withFirstPins(
  project: Project,
  cells: readonly number[],
  tools: TrackingTools,
): Promise<Project> {
  const due = (project.layers ?? []).filter(({ id }) =>
    cells.some((cell) => project.cells[cell] && !project.cells[cell].pins?.[id]),
  );
  const edits = due.map(async ({ id }) => {
    const isLead = (frame: Frame | null): boolean => frame?.pins?.[id]?.is === 'set';
    const few = {
      ...project,
      cells: project.cells.map((frame, cell) => (cells.includes(cell) || isLead(frame) ? frame : null)),
    };
    const traces = await followSpot(
      few,
      (frame) => (isLead(frame) ? { spot: frame.pins?.[id] as Pin, trust: 1 } : undefined),
      PIN_REACH,
      tools,
    );
    const lacking = present(few.cells)
      .filter(({ pins }) => !pins?.[id])
      .map(drawingKey);
    const pins = [...traces]
      .filter(([key]) => lacking.includes(key))
      .map(([key, { spot }]): [string, Pin] => [key, { ...spot, is: 'stale' }]);
    return few.cells.some(isLead) ? [setPins(id, new Map(pins))] : [];
  });
  return inOrder(...(await Promise.all(edits)).flat())(project);
}
