import { stringify } from 'safe-stable-stringify';
import { present } from '../helpers/lists';
import { inset } from '../pixels/geometry';
import type { Rect, Size } from '../pixels/pixels';
import { CELL, cellCount } from './grid';
import type { Art, Frame, Patch, Project, SourceRef, Take, Placement } from './projectSchema';

export type {
  Art,
  Attachment,
  Background,
  Cutting,
  Details,
  Frame,
  Idea,
  KeptTake,
  Kit,
  WornLayer,
  Loop,
  Patch,
  Picture,
  Pin,
  PixelGrid,
  Placement,
  Project,
  RowChoice,
  SourceRef,
  Stored,
  Stroke,
  Style,
  Take,
  Touch,
  Track,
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

/** The cells that the project's layout shows and exports. */
export function sheetFrames(project: Project): readonly (Frame | null)[] {
  return project.cells.slice(0, cellCount(project.layout));
}

/** Every frame that the project holds, shown or not. */
export function framesOf({ cells, parkedNeutral, tray, shelf }: Project): Frame[] {
  return present([...cells, parkedNeutral, ...tray, ...shelf.flatMap(({ frames }) => frames)]);
}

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
  pins,
  art,
  pose,
  ...rest
}: Recipe & Partial<Frame>): string {
  return keyOf(art) + keyOf(rest) + (pose ? keyOf(pose) : '');
}

/** Frames that are the same art of the same take, placed and styled alike. */
export const frameIdentity = (frame: Frame): string =>
  `${frame.take} ${frameKey(frame)}${frame.style ? keyOf(frame.style) : ''}`;

/** A made-up frame that the artist has not touched can be made again, so nothing needs to keep it. */
export const isWorthKeeping = ({ madeUp, art }: Frame): boolean => !madeUp || !!art.touches;

export const patchesOf = ({ touches = [] }: Art): Patch[] =>
  touches.flatMap((touch) => (touch.kind === 'paste' ? [touch.patch] : []));

/** The frame's drawing, where it is placed. */
export const unposed = ({ pose, posed, ...frame }: Frame): Frame => frame;
