import { z } from 'zod';
import { ACTIONS } from './actions';
import { cellCount } from './grid';
import { PORTABLE_ID } from './portableId';
import { DEFAULT_FPS, MOST_FPS } from './timing';

const track = z.looseObject({
  frames: z
    .array(
      z
        .int()
        .min(0)
        .max(cellCount(2) - 1),
    )
    .min(1)
    .describe('Cell indices, row × 8 + column, in playback order.'),
  fps: z.number().positive().max(MOST_FPS).optional().describe(`${DEFAULT_FPS} if left out.`),
});

/** The `pet.json` that every desktop host takes, which is the one that Petsmith writes. */
const manifestSchema = z
  .looseObject({
    id: z.string().regex(PORTABLE_ID).describe('Also the name of the pet’s folder.'),
    displayName: z.string().min(1).max(80),
    description: z.string().min(1).max(500),
    spritesheetPath: z.literal('spritesheet.webp'),
    spriteVersionNumber: z.literal(2).optional().describe('For a sheet of eleven rows. Left out for nine.'),
    animations: z.partialRecord(z.enum(ACTIONS), track).optional(),
    gazeAnchor: z.object({ x: z.number().min(0).max(1), y: z.number().min(0).max(1) }).optional(),
  })
  .meta({ title: 'pet.json' });

export const manifestJsonSchema = (): Record<string, unknown> => z.toJSONSchema(manifestSchema);
