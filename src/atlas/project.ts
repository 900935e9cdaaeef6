import type { Background } from '../cutout/keyer/recipe';
import { inset } from '../pixels/geometry';
import type { Rect, Size } from '../pixels/pixels';
import type { Run } from '../pixels/regions';
import type { Touch } from './touches';
import type { Bend } from './bend';
import { CELL, cellCount, type Layout } from './grid';
import type { JsonObject } from '../helpers/json';

export const PROJECT_VERSION = 1;

/** The SHA-256 of an imported file, whose bytes are kept outside the project and never change. */
export type SourceId = string;

export interface Source extends Size {
  readonly name: string;
  /** For a picture that figures were cut from, so that the artist can go back to the cuts. */
  readonly cutting?: Cutting;
  /** For an animation, its named runs of frames. */
  readonly tags?: readonly { readonly name: string; readonly pages: readonly number[] }[];
}

/** A row of the sheet, all sixteen looks, or nowhere yet. */
export type RowChoice = number | 'looks' | 'tray';

export interface Cutting {
  readonly background: Background;
  /** A box round each figure, line by line. */
  readonly lines: readonly { readonly to: RowChoice; readonly boxes: readonly Rect[] }[];
}

/** The part of a source that a frame shows, and what is taken out of it or added. */
export interface Art {
  readonly source: SourceId;
  /** Which frame, if the source is an animation. */
  readonly page?: number;
  readonly crop: Rect;
  readonly background?: Background;
  /** Pixels of the crop that belong to a neighbour or a caption. */
  readonly without?: readonly Run[];
  readonly touches?: readonly Touch[];
  /** Clear pixels added all round the crop, for paint that goes beyond it. */
  readonly margin?: number;
}

export interface Placement {
  /** The top left corner of the scaled art, in cell pixels. Fractions keep scaled frames in register. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly flipped: boolean;
  /** Degrees clockwise about the art's middle, after flipping. */
  readonly rotation?: number;
  /** After turning. */
  readonly bend?: Bend;
  /** Scale without smoothing, as pixel art wants. */
  readonly crisp: boolean;
}

export interface Frame {
  readonly name: string;
  readonly art: Art;
  readonly placement: Placement;
  /** Petsmith made this pose up; the artist has not drawn it. */
  readonly madeUp?: boolean;
}

/** One entry of `animations`. It may hold values that hosts refuse: lint explains those. */
export interface Track {
  readonly frames: readonly number[];
  readonly fps?: number;
  readonly otherFields?: JsonObject;
}

export interface Details {
  readonly id: string;
  readonly displayName: string;
  readonly description: string;
}

export interface Project {
  readonly version: typeof PROJECT_VERSION;
  readonly layout: Layout;
  readonly details: Details;
  /** Manifest fields that Petsmith does not edit, written back as they came. */
  readonly otherFields: JsonObject;
  readonly sources: Readonly<Record<SourceId, Source>>;
  /** Always as many as v2 has, so that the looks outlive a switch to v1. */
  readonly cells: readonly (Frame | null)[];
  /** The neutral pose while the layout is v1, which wants its cell clear. */
  readonly parkedNeutral: Frame | null;
  readonly tray: readonly Frame[];
  /** Only the tracks that were imported or edited. */
  readonly tracks: Readonly<Record<string, Track>>;
  /** The guide that feet stand on, in pixels from the top of a cell. */
  readonly baselineY: number;
  /** The artist's answer to item 6 of the producer checklist. */
  readonly posesConfirmed: boolean;
  /** Findings that the artist has waved away. See src/lint/dismissal.ts. */
  readonly dismissed?: readonly string[];
}

export type Edit = (project: Project) => Project;

/** The clear band that automatic placement leaves inside a cell's edges. */
export const CELL_MARGIN = 6;
export const DEFAULT_BASELINE_Y = CELL.height - CELL_MARGIN;

export const BLANK_PROJECT: Project = {
  version: PROJECT_VERSION,
  layout: 1,
  details: { id: '', displayName: '', description: '' },
  otherFields: {},
  sources: {},
  cells: Array<null>(cellCount(2)).fill(null),
  parkedNeutral: null,
  tray: [],
  tracks: {},
  baselineY: DEFAULT_BASELINE_Y,
  posesConfirmed: false,
};

/** The cells that the project's layout shows and exports. */
export function sheetFrames(project: Project): readonly (Frame | null)[] {
  return project.cells.slice(0, cellCount(project.layout));
}

export function inOrder(...edits: readonly Edit[]): Edit {
  return (project) => edits.reduce((edited, edit) => edit(edited), project);
}

/** What the art covers, in its source's pixels. */
export const artRect = ({ crop, margin = 0 }: Art): Rect => inset(crop, -margin);

/** Where the frame's art lies in its cell, before it is turned. */
export function frameRect({ art, placement: { x, y, scale } }: Frame): Rect {
  return { x, y, width: artRect(art).width * scale, height: artRect(art).height * scale };
}

/** Frames with equal keys render to equal pixels. */
export function frameKey({
  art,
  placement: { x, y, scale, flipped, crisp, rotation = 0, bend },
}: Frame): string {
  return [artKey(art), x, y, scale, flipped, crisp, rotation, JSON.stringify(bend)].join();
}

const artKeys = new WeakMap<Art, string>();

export function artKey(art: Art): string {
  const { source, page, crop, background, without, touches, margin } = art;
  const key =
    artKeys.get(art) ??
    JSON.stringify([
      source,
      page,
      crop.x,
      crop.y,
      crop.width,
      crop.height,
      background,
      without,
      touches,
      margin,
    ]);
  artKeys.set(art, key);
  return key;
}
