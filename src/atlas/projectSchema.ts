// The one definition of the document. Only `storedProject.ts` runs it; the rest take its types from `project.ts`.
import { z } from 'zod';
import { isJsonObject, type Json, type JsonObject } from '../helpers/json';
import { MOST_MEGAPIXELS } from '../pixels/imageHeader';
import type { Size } from '../pixels/pixels';
import { SIDE_RUNS } from './actions';
import { EXTRA_ROLES } from './extraRoles';
import {
  cellCount,
  EXTRA_ROWS,
  LAYOUTS,
  MOST_CELLS,
  MOST_OUTFITS,
  MOST_OUTLINE_PX,
  MOST_STRETCH,
  rowOf,
} from './grid';
import { partLayers, pose, puppet } from './pose/poseSchema';
import { list, MOST_SIDE_PX, object, point, runs, share, stored } from './schemaParts';

export const PROJECT_VERSION = 3;

const jsonObject = z.custom<JsonObject>(isJsonObject);
const side = z.int().positive().max(MOST_SIDE_PX);
const size = { width: side, height: side };
/** Four times the largest picture, which leaves room for paint round it. */
const isDrawable = ({ width, height }: Size, margin = 0): boolean =>
  (width + 2 * margin) * (height + 2 * margin) <= 4 * MOST_MEGAPIXELS * 1e6;
const rect = object({ x: z.int(), y: z.int(), ...size }).refine((each) => isDrawable(each));
const colour = z.tuple([z.int(), z.int(), z.int()]).readonly();

/** How to take the background out of a picture. It is kept so that the artist can go back to it, and draws nothing. */
const background = object({
  /**
   * The background is every colour between these two: the ends of a gradient, or a checkerboard's tones.
   * Null for a picture that is already transparent, which only has its faint haze cleared.
   */
  key: z.tuple([colour, colour]).readonly().nullable(),
  /** How far from the key, in RGB, a pixel may be and still be background. */
  tolerance: z.number(),
  /** Colours that always stay. */
  protect: list(colour),
  /** What becomes of key-coloured areas that the figure encloses. */
  gaps: z.enum(['judge', 'clear', 'keep']),
  /** Pixel art has no blended edge to unmix. */
  edges: z.enum(['soft', 'hard']),
  /** How far the key is blended into a figure, where that is more than usual, as in an enlarged picture. */
  blendPx: z.int().min(1).max(64).optional(),
});

const sourceRef = object({
  /** The SHA-256 of an imported file, whose bytes are kept outside the project and never change. */
  source: z.string(),
});

/** A row, all sixteen looks, or nowhere yet. */
const rowChoice = z.union([z.int(), z.enum(['looks', 'tray'])]);

/** The artist's word on what is figure and what is background. It snaps to the edges near it. */
const stroke = object({
  kind: z.enum(['keep', 'remove']),
  radius: z.number().positive().max(MOST_SIDE_PX),
  path: list(object({ x: z.int(), y: z.int() })),
});

const cutting = object({
  background,
  /** The matte that the model found. With one, the background has no key. */
  learned: z.string().optional(),
  strokes: list(stroke).optional(),
  /** A box round each figure, line by line. */
  lines: list(object({ to: rowChoice, boxes: list(rect) })),
});

/** One file of a take. */
const picture = object({
  ...sourceRef.unwrap().shape,
  name: z.string(),
  ...size,
  /** If figures were cut from it, so that the artist can go back to the cuts. */
  cutting: cutting.optional(),
  /** Its file's, if this is a reduced copy. See `cutout/reduction.ts`. */
  fullSize: object(size).optional(),
  /** Some of its poses touched, and were parted. */
  hasTouching: z.boolean().optional(),
  /** What looked wrong about its cut-out. It goes once the artist has applied the cuts, or fitted the loop. */
  doubt: z.enum(['background', 'figures']).optional(),
});

/** What the artist chose in the loop fitter, for one row. */
const loop = object({
  row: z.int(),
  /** Positions among the take's figures: from the first up to, but not including, the second. */
  span: z.tuple([z.int(), z.int()]).readonly(),
  /** Left out, each frame's is worked out from the frame. */
  background: background.optional(),
  /** Its track plays it as fast as its source does. */
  keepsSpeed: z.boolean(),
});

/** The entries for `credits` in the manifest that go wherever this art does. */
const credits = list(z.custom<Json>()).optional();

/** One imported strip, sheet, clip or sequence. Its frames are those that carry its id. */
const take = object({
  id: z.int(),
  name: z.string(),
  /** A sequence has several. */
  pictures: list(picture),
  /** Its pages in the order that they play, if it is only a part of an animation. */
  pages: list(z.int()).optional(),
  loops: list(loop).optional(),
  credits,
});

/** A place, with a size, a tilt and a facing. See `pixels/similarity.ts`. */
const spot = z.object({
  ...point,
  scale: z.number().positive().max(1000),
  angle: z.number(),
  mirrored: z.boolean(),
});

/** Pixels that were lifted from a frame, in a picture of their own. */
const patch = object({ ...sourceRef.unwrap().shape, crop: rect, credits });

const touched = {
  /** The artist made it, and has not repeated it. Otherwise a fix did, or it has a `repeat`. */
  isOwn: z.boolean().optional(),
  /** The same in every frame that it was repeated on. */
  repeat: z.int().optional(),
  /** It is the one that the others were copied from. */
  isFirst: z.boolean().optional(),
};

/** One retouch of a frame, in its source's pixels. */
const touch = z.discriminatedUnion('kind', [
  /** `restore` undoes earlier ones; `reveal` brings back the background too. */
  object({
    ...touched,
    kind: z.enum(['erase', 'restore', 'reveal', 'paint']),
    runs,
    colour: colour.optional(),
  }),
  object({
    ...touched,
    kind: z.literal('brush'),
    colour,
    opacity: share,
    radius: z.number().positive().max(MOST_SIDE_PX),
    path: list(object({ ...point, pressure: share })),
  }),
  /** It spreads from `seed` as the frame is drawn, so it finds the same area in another pose. */
  object({ ...touched, kind: z.literal('fill'), colour, seed: object(point), tolerance: z.number() }),
  object({ ...touched, kind: z.literal('paste'), patch, at: spot.readonly(), crisp: z.boolean() }),
]);

/** The part of a source that a frame shows, and what is taken out of it or added. */
const art = object({
  ...sourceRef.unwrap().shape,
  /** Which frame, if the source is an animation. */
  page: z.int().optional(),
  crop: rect,
  /** Without it, the art is that part of the source, as it is. */
  stored: stored.optional(),
  /** The same part with its background, for retouches that bring some of that back. */
  uncut: stored.optional(),
  background: background.optional(),
  /** The layers of a file that has one pose in parts. They draw nothing: the puppet is rigged from them. */
  parts: partLayers.optional(),
  /** The picture is clear, and only there to be painted on. */
  isBlank: z.boolean().optional(),
  touches: list(touch).optional(),
  /** Clear pixels added all round the crop, for paint that goes beyond it. */
  margin: z.int().min(0).max(MOST_SIDE_PX).optional(),
}).refine(({ crop, margin }) => isDrawable(crop, margin));

const offset = z.number().min(-1e7).max(1e7);

const placement = object({
  /** The top left corner of the scaled art, in cell pixels before the pet's fit. Fractions keep scaled frames in register. */
  x: offset,
  y: offset,
  /** The studio's handles reach from 4 px for the longest picture to six cells for one pixel. */
  scale: z.number().min(1e-5).max(1e4),
  /** The height's scale is `scale` times this. */
  stretch: z
    .number()
    .min(1 / MOST_STRETCH)
    .max(MOST_STRETCH)
    .optional(),
  flipped: z.boolean(),
  /** Degrees clockwise about the art's middle, after flipping. */
  rotation: z.number().optional(),
  /** Scale without smoothing, as pixel art wants. */
  crisp: z.boolean(),
});

/** How the art is changed as it is drawn. Colours add up, from the pet to the row to the frame; of the rest, the nearest counts. */
const style = object({
  swaps: list(
    object({
      from: colour,
      to: colour,
      reach: z.number().positive().optional(),
      spares: list(colour).optional(),
      /** It changes only this part of the pet. See a frame's `regions`. */
      region: z.int().optional(),
    }),
  ).optional(),
  hue: z.number().optional(),
  saturation: z.number().min(-1).max(1).optional(),
  lightness: z.number().min(-1).max(1).optional(),
  /** Pixels taken off the edge. */
  shrink: z.number().min(0).max(MOST_OUTLINE_PX).optional(),
  harden: share.optional(),
  sharpen: share.optional(),
  /** A width of 0 takes away that of the pet or the row. */
  outline: object({
    width: z.number().min(0).max(MOST_OUTLINE_PX),
    colour,
    isSquare: z.boolean(),
  }).optional(),
  /** Whether each layer is worn, by its id. One that is named nowhere is. */
  wears: z.record(z.string(), z.boolean()).readonly().optional(),
  /** What one frame has in place of a layer's own settings, by its id. */
  wearsAs: z
    .record(
      z.string(),
      object({
        onPin: spot.readonly().optional(),
        isBehind: z.boolean().optional(),
        staysReadable: z.boolean().optional(),
        mask: runs.optional(),
      }),
    )
    .readonly()
    .optional(),
});

/** A picture that the pet wears. Each frame has a pin for it. */
const layer = object({
  id: z.int(),
  name: z.string(),
  art,
  /** Where its middle is, seen from the pin. */
  onPin: spot.readonly(),
  crisp: z.boolean(),
  isBehind: z.boolean(),
  /** It goes to the other side when the pet turns, but is not mirrored, as lettering wants. */
  staysReadable: z.boolean(),
  /** The part of its picture that the pet passes in front of. */
  mask: runs.optional(),
  /** It is the side view of that layer, and takes its place wherever both are worn. */
  sideOf: z.int().optional(),
});

/** Where the spot that a layer follows is, in the frame's source. */
const pin = object({
  ...spot.shape,
  /** The artist placed it, or tracking found it, or could only guess, or is to look again. */
  is: z.enum(['set', 'found', 'unsure', 'stale']),
});

/** Where a part of the pet, such as its coat, is in a frame. See `style/regions.ts`. */
const regionMask = object({
  /** The runs count from this point of the source, at this scale. They lie on the frame as it is posed. */
  ...point,
  scale: z.number().min(1e-5).max(1e4),
  runs,
  /** It is true of the frame only while this mark is. */
  of: z.string(),
  /** The artist has said so: of this drawing alone, or as an example that the others are found from. */
  setAs: z.enum(['correction', 'example']).optional(),
});

/** Snaps the art to blocks of one size and one palette. */
const pixelGrid = object({
  /** The size of the art's own blocks, in cell pixels before the pet's fit. */
  pitch: z.number().min(1).max(64),
  palette: z.array(colour).min(1).max(256).readonly(),
});

/** A posed frame as it was drawn. Its corner is where it lay when the frame's placement was `under`. */
const posedFigure = object({
  ...stored.unwrap().shape,
  under: placement,
  /** It stands for the frame only while these marks are still true of that. See `pose/posedFigure.ts`. */
  of: z.string(),
  onGrid: z.string().optional(),
});

const frame = object({
  name: z.string(),
  take: z.int(),
  /** Petsmith made this pose up; the artist has not drawn it. */
  madeUp: z.boolean().optional(),
  /** Which way the art faces as it was drawn, where the artist has said. All the frames of a run's take say the same. */
  faces: z.enum(['left', 'right']).optional(),
  art,
  pose: pose.optional(),
  posed: posedFigure.optional(),
  placement,
  /** What takes out its colours' drift, in order. See `pixels/colourMatch.ts`. */
  matches: list(list(z.tuple([colour, colour]).readonly())).optional(),
  style: style.optional(),
  /** Its style in each outfit, by that outfit's key. */
  outfitStyles: z.record(z.string(), style).readonly().optional(),
  /** By the id of each layer. */
  pins: z.record(z.string(), pin).readonly().optional(),
  /** By the id of each region. */
  regions: z.record(z.string(), regionMask).readonly().optional(),
  /** Z's rise from this point of the source, and have come this share of their way. See `style/snore.ts`. */
  snore: object({ ...point, share }).optional(),
});

/** One entry of `animations`. It may hold values that hosts refuse: lint explains those. */
const track = object({
  frames: list(z.number()),
  fps: z.number().optional(),
  otherFields: jsonObject.optional(),
});

/** A take that no row shows: one of a row's others, or one that has no row yet. */
const keptTake = object({
  row: z
    .int()
    .min(0)
    .max(rowOf(MOST_CELLS - 1))
    .optional(),
  frames: list(frame.nullable()),
  /** The frames are a row's cells as they stood. Otherwise they are poses, still to be fitted to a row. */
  isFitted: z.boolean(),
  /** The timing that its row had. */
  track: track.optional(),
});

/** What the prompts for a generator are written from. */
export const ideaSchema = object({
  description: z.string(),
  /** A preset's name, the artist's own words, or blank for that of the reference. */
  style: z.string(),
  /** The working row is to be a run, as qwen-audio-agent means it. */
  runsAtWork: z.boolean().optional(),
  /** Of the pictures to ask for. Left out, it is 3:2. */
  shape: z.enum(['3:2', '3:1']).optional(),
});

/** A pet that began as an idea, whose rows are a list of jobs. */
const kit = object({
  ...ideaSchema.unwrap().shape,
  /** The hash of a PNG to draw the base character from. */
  reference: z.string().optional(),
  /** The take that is the base character. */
  base: z.int().optional(),
});

const details = object({ id: z.string(), displayName: z.string(), description: z.string() });

/** What a friend has said about a spot of a cell. */
const reviewNote = object({
  /** Given by the viewer, and the same each time that the note is sent. */
  id: z.string(),
  /** Rises whenever the note is changed. */
  revision: z.int().min(0),
  cell: z
    .int()
    .min(0)
    .max(MOST_CELLS - 1),
  ...point,
  text: z.string(),
  author: z.string(),
  /** Of the pixels that they saw, if the viewer could tell. See `stamps.ts`. */
  stamp: z.string().optional(),
  isDone: z.boolean().optional(),
});

/** The pet as it was once shared, for a later share to show as “before”. */
const sharedVersion = object({
  /** The hash of its sheet. */
  sheet: z.string(),
  /** Its `animations`, as they were written. */
  animations: jsonObject.optional(),
  sharedAt: z.number(),
});

/** What outfits and extra actions share. */
const named = {
  name: z.string(),
  /** What hosts know it by. Left out, it is made from the name. */
  id: z.string().optional(),
  /** Of its entry in a manifest, those that Petsmith does not know. */
  otherFields: jsonObject.optional(),
};

/** An action outside the sheet. */
const extra = object({
  ...named,
  row: z.literal(EXTRA_ROWS),
  /** Left out, it goes by the name. */
  playsAs: z.enum(EXTRA_ROLES).optional(),
  /** The key of the outfit that OpenPets' manifest named first for it, if that was not the pet's own look. */
  firstIn: z.int().optional(),
});

/** How the pet is dressed. Each outfit has its own. */
const look = {
  style: style.optional(),
  /** By the number of each row. */
  rowStyles: z.record(z.string(), style).readonly().optional(),
  /** From the back to the front. */
  layers: list(layer).optional(),
  /** How the whole pet is scaled and moved into its cells. See `style/room.ts`. */
  fit: object({
    ...point,
    scale: z.number().min(0.01).max(100),
    isCrisp: z.boolean().optional(),
    /** The rows that would overhang without it. */
    holds: list(z.int()).optional(),
  }).optional(),
};

/** The frames that are shown. An outfit that was drawn whole has its own. */
const drawn = {
  layout: z.literal(LAYOUTS),
  /** At least as many as v2 has, so that the looks outlive a switch to v1. Those of extra actions follow. */
  cells: z.array(frame.nullable()).min(cellCount(2)).max(MOST_CELLS).readonly(),
  /** The neutral pose while the layout is v1, which wants its cell clear. */
  parkedNeutral: frame.nullable(),
  /** The run that is the other's mirror image, and follows it. See `edits/mirror.ts`. */
  mirroredRun: z.literal(SIDE_RUNS).optional(),
  pixelGrid: pixelGrid.optional(),
  /** By the row of each extra action. */
  extraTracks: z.record(z.string(), track).readonly().optional(),
};

/** While it is worn, `look` and `art` hold what the pet has taken off. See `outfits/wear.ts`. */
const outfit = object({
  ...named,
  key: z.int().positive(),
  /** `fittedTo` marks how the frames lay when the fit was last true. */
  look: object({ ...look, fittedTo: z.string() }),
  art: object(drawn).optional(),
  /** The SVG that it came as. That is exported in place of its frames, for as long as they have this mark. */
  svg: object({ source: z.string(), of: z.string() }).optional(),
});

const span = object({ from: z.string(), to: z.string() });

/** As OpenPets has them. See `outfits/schedule.ts`. */
const scheduleRule = object({
  /** An outfit's key, or zero for the pet's own look. */
  outfit: z.int().min(0),
  when: object({ time: span.optional(), days: list(z.string()).optional(), dates: span.optional() }),
  enabled: z.boolean().optional(),
  otherFields: jsonObject.optional(),
});

export const projectSchema = object({
  version: z.literal(PROJECT_VERSION),
  ...drawn,
  ...look,
  details,
  /** The id as Petsmith made it up. While the pet still has it, it follows the name. */
  madeUpId: z.string().optional(),
  /** Manifest fields that Petsmith does not edit, written back as they came. */
  otherFields: jsonObject,
  /** A gallery's submission.json that came with the pet. Only an export for that gallery writes it. */
  submission: jsonObject.optional(),
  takes: list(take),
  /** Single frames that have no cell. */
  tray: list(frame),
  shelf: list(keptTake).default([]),
  /** Only the tracks that were imported or edited. */
  tracks: z.record(z.string(), track).readonly(),
  kit: kit.optional(),
  puppet: puppet.optional(),
  fillsCell: z.boolean().optional(),
  extras: list(extra).optional(),
  outfits: z.array(outfit).max(MOST_OUTFITS).readonly().optional(),
  /** The key of the outfit that the pet has on. Left out, it has its own look. */
  worn: z.int().optional(),
  /** The frames have changed since this look was last worn. */
  isFitDue: z.boolean().optional(),
  schedule: list(scheduleRule).optional(),
  /** Of the manifest's `wardrobe`, those that Petsmith does not know. */
  wardrobeFields: jsonObject.optional(),
  /** The guide that feet stand on, in pixels from the top of a cell, before the fit. */
  baselineY: z.number(),
  /** The art for which the artist has ticked item 6 of the producer checklist. See `artMarks.ts`. */
  confirmedPoses: z.string().optional(),
  /** Findings that the artist has waved away. See src/lint/dismissal.ts. */
  dismissed: list(z.string()).optional(),
  reviewNotes: list(reviewNote).optional(),
  /** The marks of those that were ticked off and removed, since a friend sends all of theirs each time. */
  settledNotes: list(z.string()).optional(),
  /** The latest first. */
  sharedVersions: list(sharedVersion).optional(),
});

export type Art = z.infer<typeof art>;
export type Background = z.infer<typeof background>;
export type Cutting = z.infer<typeof cutting>;
export type Details = z.infer<typeof details>;
export type Extra = z.infer<typeof extra>;
export type Frame = z.infer<typeof frame>;
export type Idea = z.infer<typeof ideaSchema>;
export type KeptTake = z.infer<typeof keptTake>;
export type Kit = z.infer<typeof kit>;
export type WornLayer = z.infer<typeof layer>;
export type Loop = z.infer<typeof loop>;
export type Outfit = z.infer<typeof outfit>;
export type Patch = z.infer<typeof patch>;
export type Picture = z.infer<typeof picture>;
export type Pin = z.infer<typeof pin>;
export type PixelGrid = z.infer<typeof pixelGrid>;
export type Placement = z.infer<typeof placement>;
export type Project = z.infer<typeof projectSchema>;
export type RegionMask = z.infer<typeof regionMask>;
export type ReviewNote = z.infer<typeof reviewNote>;
export type RowChoice = z.infer<typeof rowChoice>;
export type ScheduleRule = z.infer<typeof scheduleRule>;
export type SharedVersion = z.infer<typeof sharedVersion>;
export type SourceRef = z.infer<typeof sourceRef>;
export type Stored = z.infer<typeof stored>;
export type Stroke = z.infer<typeof stroke>;
export type Style = z.infer<typeof style>;
export type Take = z.infer<typeof take>;
export type Touch = z.infer<typeof touch>;
export type Track = z.infer<typeof track>;
