// The puppet's part of the document. Lengths are in the pixels of its sketch: see `rig.space`.
import { z } from 'zod';
import { list, object, point, runs, share, stored } from '../schemaParts';
import { LAYER_KINDS, LIMB_KINDS, MARKS, MOODS, MOUTHS, PLANS } from './kinds';

const length = z.number().min(-1000).max(1000);
const place = { x: length, y: length };
const radius = length.positive();
/** Clockwise. */
const degrees = z.number().min(-360).max(360);
/** Sixteen-bit integers. See `mesh.ts`. */
const packed = z.base64().max(2 ** 18);

const limb = object({
  kind: z.enum(LIMB_KINDS),
  root: object(place),
  elbow: object(place).optional(),
  tip: object(place),
  /** Its pixels. What hangs sways there. Any other limb is cut out, and what it hid is painted in. */
  area: runs.optional(),
  /** What a hand that is cut out holds. */
  held: runs.optional(),
  /** The artist chose it to wave with. */
  waves: z.boolean().optional(),
});

const partLayer = object({ name: z.string(), kind: z.enum(LAYER_KINDS), stored });
/** From the back to the front. */
export const partLayers = list(partLayer);

const eye = object({ ...place, radiusX: radius, radiusY: radius });

/** The parts of one drawing. */
const rig = object({
  /** The sketch is the source from this point on, at this scale. All figures are about one size in it. */
  space: object({ ...point, scale: z.number().min(0.001).max(1000) }),
  plan: z.enum(PLANS),
  facing: z.enum(['left', 'front', 'right']),
  /** With no neck, it is only a face on the trunk. */
  head: object({ ...place, radius, hasNeck: z.boolean() }).optional(),
  eyes: list(eye),
  mouth: object(place).optional(),
  limbs: list(limb),
  /** The drawing's own layers, and any expressions that were drawn for it. */
  layers: partLayers.optional(),
  /** What the artist has painted to keep its shape. */
  rigid: runs,
});

/** `turn` is at the root and `bend` half way along. The end is then moved by (x, y). */
const limbMove = object({ ...place, turn: degrees, bend: degrees });

/** How far each part is from rest. */
const stance = object({
  /** Feet and all. */
  whole: object({ ...place, turn: degrees }),
  /** The hips move and the back leans over planted feet. `stretch` is added to a height of 1. */
  body: object({ ...place, turn: degrees, stretch: z.number().min(-0.9).max(2) }),
  head: object({ ...place, turn: degrees }),
  /** Where the face and the eyes point. 1 is as far round as they go. */
  look: object(place),
  /** From open to closed. */
  lids: share,
  /** The shape of the lids. */
  mood: z.enum(MOODS).optional(),
  /** Left out, it is as it was drawn. */
  mouth: z.enum(MOUTHS).optional(),
  marks: list(z.enum(MARKS)).optional(),
  /** In the rig's order. */
  limbs: list(limbMove),
});

/** A frame is drawn from `mesh` and `moved` as they were solved, so a later solver changes no stored pet. */
export const pose = object({
  rig,
  stance,
  mesh: object({
    /** x and y of each. */
    points: packed,
    /** From the back to the front: three points, and the piece that it shows. See `pieces.ts`. */
    triangles: packed,
  }),
  /** x and y of each point, and the degrees that the art there has turned. */
  moved: packed,
});

/** What made-up rows are made with. */
export const puppet = object({
  /** The drawing that the rig fits. See `drawingKey`. */
  drawing: z.string(),
  rig,
  /** By the name of each action, or `looks`. A strength of 1 is the usual amount of motion. */
  moves: z.record(z.string(), object({ strength: z.number().min(0).max(2), variant: z.string() })).readonly(),
});

export type Eye = z.infer<typeof eye>;
export type Limb = z.infer<typeof limb>;
export type LimbMove = z.infer<typeof limbMove>;
export type PartLayer = z.infer<typeof partLayer>;
export type Pose = z.infer<typeof pose>;
export type Rig = z.infer<typeof rig>;
export type Stance = z.infer<typeof stance>;
