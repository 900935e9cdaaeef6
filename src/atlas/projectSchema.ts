import * as z from 'zod';
import { msg, Problem } from '../messages';
import { cellCount } from './grid';
import { isJsonObject, type JsonObject } from '../helpers/json';
import { PROJECT_VERSION, type Project } from './project';

// zod would otherwise probe for `eval`, which the pages' Content-Security-Policy forbids.
z.config({ jitless: true });

const jsonObject = z.custom<JsonObject>(isJsonObject);
/** A project file comes from anywhere, and its sizes are allocated. */
const MOST_SIDE_PX = 65_535;
const side = z.int().positive().max(MOST_SIDE_PX);
const size = { width: side, height: side };

const rect = z.object({ x: z.int(), y: z.int(), ...size });
const colour = z.tuple([z.int(), z.int(), z.int()]);

const background = z.object({
  key: z.tuple([colour, colour]).nullable(),
  tolerance: z.number(),
  protect: z.array(colour),
  gaps: z.enum(['judge', 'clear', 'keep']),
  edges: z.enum(['soft', 'hard']),
});

const runs = z.array(z.tuple([z.int(), z.int(), z.int()]));
const touch = z.object({
  kind: z.enum(['erase', 'restore', 'reveal', 'paint']),
  runs,
  colour: colour.optional(),
});

const cutting = z.object({
  background,
  lines: z.array(z.object({ to: z.union([z.int(), z.enum(['looks', 'tray'])]), boxes: z.array(rect) })),
});

const frame = z.object({
  name: z.string(),
  madeUp: z.boolean().optional(),
  art: z.object({
    source: z.string(),
    page: z.int().optional(),
    crop: rect,
    background: background.optional(),
    without: runs.optional(),
    touches: z.array(touch).optional(),
    margin: z.int().min(0).max(MOST_SIDE_PX).optional(),
  }),
  placement: z.object({
    x: z.number(),
    y: z.number(),
    scale: z.number().positive(),
    flipped: z.boolean(),
    rotation: z.number().optional(),
    bend: z
      .object({
        tilt: z.number(),
        curve: z.number().min(-2).max(2),
        stretch: z.number().min(-0.9).max(2),
        sag: z.number().min(0).max(0.5),
      })
      .partial()
      .optional(),
    crisp: z.boolean(),
  }),
});

const project: z.ZodType<Project> = z.object({
  version: z.literal(PROJECT_VERSION),
  layout: z.literal([1, 2]),
  details: z.object({ id: z.string(), displayName: z.string(), description: z.string() }),
  otherFields: jsonObject,
  sources: z.record(
    z.string(),
    z.object({
      name: z.string(),
      ...size,
      cutting: cutting.optional(),
      tags: z.array(z.object({ name: z.string(), pages: z.array(z.int()) })).optional(),
    }),
  ),
  cells: z.array(frame.nullable()).length(cellCount(2)),
  parkedNeutral: frame.nullable(),
  tray: z.array(frame),
  tracks: z.record(
    z.string(),
    z.object({ frames: z.array(z.number()), fps: z.number().optional(), otherFields: jsonObject.optional() }),
  ),
  baselineY: z.number(),
  posesConfirmed: z.boolean(),
  dismissed: z.array(z.string()).optional(),
});

/** Reads a stored project. When PROJECT_VERSION rises, older versions are migrated here, before parsing. */
export function parseProject(stored: unknown): Project {
  if (isJsonObject(stored) && typeof stored.version === 'number' && stored.version > PROJECT_VERSION) {
    throw new Problem(msg('project.newer'));
  }
  const parsed = project.safeParse(stored);
  if (parsed.success) return parsed.data;
  throw new Problem(msg('project.damaged', { field: parsed.error.issues[0].path.join('.') }));
}
