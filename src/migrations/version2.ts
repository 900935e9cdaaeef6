// What has changed since version 2, as it was then. The rest is checked once it is up to date.
import { z } from 'zod';
import { list, MOST_SIDE_PX, point, runs } from '../atlas/schemaParts';
import { MOST_MEGAPIXELS } from '../pixels/imageHeader';
import { EDITIONS } from './readers/editions';

const side = z.int().positive().max(MOST_SIDE_PX);
const colour = z.tuple([z.int(), z.int(), z.int()]).readonly();

const background = z.object({
  key: z.tuple([colour, colour]).readonly().nullable(),
  tolerance: z.number(),
  protect: list(colour),
  gaps: z.enum(['judge', 'clear', 'keep']),
  edges: z.enum(['soft', 'hard']),
  blendPx: z.int().min(1).max(64).optional(),
});

const sourceRef = { source: z.string(), edition: z.literal(Object.values(EDITIONS)) };

/** A recipe: every render read the source and keyed it afresh. */
const art = z.looseObject({
  ...sourceRef,
  page: z.int().optional(),
  crop: z
    .object({ x: z.int(), y: z.int(), width: side, height: side })
    .refine(({ width, height }) => width * height <= 4 * MOST_MEGAPIXELS * 1e6),
  background: background.optional(),
  /** The hash of an opacity for each pixel of the picture. It took the keyer's place. */
  matte: z.string().optional(),
  cleared: runs.optional(),
  kept: runs.optional(),
  without: runs.optional(),
  isBlank: z.boolean().optional(),
  touches: z.array(z.unknown()).optional(),
});

/** Anything left out is at rest. */
const bend = z.object({
  /** Degrees clockwise. */
  tilt: z.number().optional(),
  /** How far the top swings sideways, as a share of the height. */
  curve: z.number().min(-2).max(2).optional(),
  /** Added to a height of 1. The width gives way. */
  stretch: z.number().min(-0.9).max(2).optional(),
  /** How much the head sinks into the body. */
  sag: z.number().min(0).max(0.5).optional(),
});

/** A limb was cut out by a lasso. */
const rigged = z.looseObject({
  rig: z.looseObject({ limbs: z.array(z.looseObject({ outline: list(z.object(point)).optional() })) }),
});

const drawn = z.looseObject({
  name: z.string(),
  art,
  pose: rigged.optional(),
  placement: z.looseObject({ bend: bend.optional() }).optional(),
});
const note = z.looseObject({
  cell: z.int(),
  x: z.number(),
  y: z.number(),
  text: z.string(),
  author: z.string(),
});

export const version2 = z.looseObject({
  takes: z.array(z.looseObject({ pictures: z.array(z.looseObject({ ...sourceRef, name: z.string() })) })),
  cells: z.array(drawn.nullable()),
  parkedNeutral: drawn.nullable(),
  tray: z.array(drawn),
  shelf: z.array(z.looseObject({ frames: z.array(drawn.nullable()) })).default([]),
  layers: z.array(drawn).optional(),
  puppet: rigged.extend({ drawing: z.string() }).optional(),
  /** It had been written into every placement. */
  room: z.object({ x: z.number(), y: z.number(), scale: z.number().min(0.01).max(100) }).optional(),
  posesConfirmed: z.boolean(),
  reviewNotes: z.array(note).optional(),
});

export type Background = z.infer<typeof background>;
export type Bend = z.infer<typeof bend>;
export type OldArt = z.infer<typeof art>;
export type OldDrawn = z.infer<typeof drawn>;
export type Rigged = z.infer<typeof rigged>;
export type Version2 = z.infer<typeof version2>;
