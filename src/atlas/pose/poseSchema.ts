// The puppet's part of the document. Lengths are in the pixels of its sketch: see `rig.space`.
import { z } from 'zod';
import { list, object, point, runs, share } from '../schemaParts';

const length = z.number().min(-1000).max(1000);
const place = { x: length, y: length };
const radius = length.positive();
/** Clockwise. */
const degrees = z.number().min(-360).max(360);
/** Sixteen-bit integers. See `mesh.ts`. */
const packed = z.base64().max(2 ** 18);

const limb = object({
  kind: z.enum(['arm', 'leg', 'ear', 'tail', 'antenna']),
  root: object(place),
  tip: object(place),
  /** A lasso round a limb that lies over the body. It is cut out, and the body is filled in behind it. */
  outline: list(object(place)).optional(),
});

const eye = object({ ...place, radiusX: radius, radiusY: radius });

/** The parts of one drawing. */
const rig = object({
  /** The sketch is the source from this point on, at this scale. All figures are about one size in it. */
  space: object({ ...point, scale: z.number().min(0.001).max(1000) }),
  plan: z.enum(['biped', 'quadruped', 'blob', 'floating']),
  facing: z.enum(['left', 'front', 'right']),
  /** With no neck, it is only a face on the trunk. */
  head: object({ ...place, radius, hasNeck: z.boolean() }).optional(),
  eyes: list(eye),
  limbs: list(limb),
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
    /** From the back to the front: three points, and the cut-out that it shows, or 0 for the body. */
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
export type Pose = z.infer<typeof pose>;

export type Rig = z.infer<typeof rig>;
export type Stance = z.infer<typeof stance>;
