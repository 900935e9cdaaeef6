// What the document's schemas are built from.
import { z } from 'zod';

// zod would otherwise probe for `eval`, which the pages' Content-Security-Policy forbids.
z.config({ jitless: true });

/** A project file comes from anywhere, and its sizes are allocated. */
export const MOST_SIDE_PX = 65_535;

export const object = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodReadonly<z.ZodObject<Shape>> =>
  z.object(shape).readonly();
export const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();

const coordinate = z.number().min(-MOST_SIDE_PX).max(MOST_SIDE_PX);
export const point = { x: coordinate, y: coordinate };
export const share = z.number().min(0).max(1);
export const runs = list(z.tuple([z.int(), z.int(), z.int()]).readonly());

/** A figure as it was cut out: lossless pixels, kept outside the project, and their corner in the source. */
export const stored = object({ hash: z.string(), x: z.int(), y: z.int() });
