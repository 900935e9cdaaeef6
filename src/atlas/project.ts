import { stringify } from 'safe-stable-stringify';
import { present } from '../helpers/lists';
import { inset } from '../pixels/geometry';
import type { Rect, Size } from '../pixels/pixels';
import { CELL, cellCount, isExtraCell } from './grid';
import type { Art, Frame, Patch, Placement, Project, SourceRef, Take } from './projectSchema';
import type { WornLayer } from './projectSchema';

export type {
  Art,
  Background,
  Cutting,
  Details,
  Extra,
  Frame,
  Idea,
  KeptTake,
  Kit,
  Loop,
  Outfit,
  Patch,
  Picture,
  Pin,
  PixelGrid,
  Placement,
  Project,
  RegionMask,
  RowChoice,
  ScheduleRule,
  SourceRef,
  Stored,
  Stroke,
  Style,
  Take,
  Touch,
  Track,
  WornLayer,
} from './projectSchema';

export type SourceId = SourceRef['source'];
export type TakeId = Take['id'];

/** A frame that need not be in a project. It is enough to draw from. */
export type Recipe = Omit<Frame, 'take'>;

export type Edit = (project: Project) => Project;

/** The clear band that automatic placement leaves inside a cell's edges. */
export const CELL_MARGIN = 6;
export const DEFAULT_BASELINE_Y = CELL.height - CELL_MARGIN;

export const BLANK_PROJECT: Project = {
  version: 3,
  layout: 1,
  details: { id: '', displayName: '', description: '' },
  otherFields: {},
  takes: [],
  cells: Array<null>(cellCount(2)).fill(null),
  parkedNeutral: null,
  tray: [],
  shelf: [],
  tracks: {},
  baselineY: DEFAULT_BASELINE_Y,
};

/** Of something that there is for each cell, the part for the cells that the pet shows: its sheet's, and its extra actions'. */
export function whereShown<Item>(
  { layout, extras }: Project,
  items: readonly (Item | null)[],
): readonly (Item | null)[] {
  return extras
    ? items.map((item, cell) => (cell < cellCount(layout) || isExtraCell(cell) ? item : null))
    : items.slice(0, cellCount(layout));
}

export const shownFrames = (project: Project): readonly (Frame | null)[] =>
  whereShown(project, project.cells);

/** Every frame that the project holds, shown or not. */
export function framesOf({ cells, parkedNeutral, tray, shelf, outfits = [] }: Project): Frame[] {
  return present([
    ...cells,
    parkedNeutral,
    ...tray,
    ...shelf.flatMap(({ frames }) => frames),
    ...outfits.flatMap(({ art }) => (art ? [...art.cells, art.parkedNeutral] : [])),
  ]);
}

/** Those of every outfit. */
export const layersOf = (project: Project): WornLayer[] =>
  [project, ...(project.outfits ?? []).map(({ look }) => look)].flatMap(({ layers = [] }) => layers);

export function inOrder(...edits: readonly Edit[]): Edit {
  return (project) => edits.reduce((edited, edit) => edit(edited), project);
}

/** What the art covers, in its source's pixels. */
export const artRect = ({ crop, margin = 0 }: Art): Rect => inset(crop, -margin);

/** Where art of this size lies, before it is turned. */
export function placedRect({ x, y, scale, stretch = 1 }: Placement, { width, height }: Size): Rect {
  return { x, y, width: width * scale, height: height * scale * stretch };
}

export const frameRect = ({ art, placement }: Recipe): Rect => placedRect(placement, artRect(art));

const keys = new WeakMap<object, string>();

/** The whole of a value, as text, so that a new field can never be forgotten by a cache. */
export function keyOf(value: object): string {
  const key = keys.get(value) ?? stringify(value) ?? '';
  keys.set(value, key);
  return key;
}

/** Frames with equal keys render to equal pixels, before they are styled. */
export function frameKey({
  name,
  take,
  madeUp,
  style,
  outfitStyles,
  pins,
  regions,
  snore,
  art,
  pose,
  ...rest
}: Recipe & Partial<Frame>): string {
  return keyOf(art) + keyOf(rest) + (pose ? keyOf(pose) : '');
}

/** Frames that are the same art of the same take, placed and styled alike. */
export const frameIdentity = (frame: Frame): string =>
  `${frame.take} ${frameKey(frame)}${present([frame.style, frame.outfitStyles]).map(keyOf).join()}`;

/** A made-up frame that the artist has not touched can be made again, so nothing needs to keep it. */
export const isWorthKeeping = ({ madeUp, art }: Frame): boolean => !madeUp || !!art.touches;

export const patchesOf = ({ touches = [] }: Art): Patch[] =>
  touches.flatMap((touch) => (touch.kind === 'paste' ? [touch.patch] : []));

/** The frame's drawing, where it is placed. */
export const unposed = ({ pose, posed, ...frame }: Frame): Frame => frame;

/** Equal for frames that show the same drawing, however they are placed or retouched. On a blank, the paint is the drawing. */
export const drawingKey = ({ art: { source, page, crop, isBlank, touches } }: Frame): string =>
  keyOf({ source, page, crop }) + (isBlank && touches ? keyOf(touches) : '');
