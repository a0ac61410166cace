import { z } from 'zod';

export const MOST_SELECTED = 200;
export const LONGEST_FIELD_NAME = 200;
/** With the longest field name, this keeps what is told within the server's limit, over which all of it is dropped. */
const SELECTION_BYTES = 2_500;
const FARTHEST = 10_000_000;

const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const count = z.int().nonnegative();
const ifSound = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const fieldSchema = z.object({
  name: z.string().max(LONGEST_FIELD_NAME),
  /** Its place among the panel's fields of that name. */
  nth: count,
  /** The selected characters, or the caret twice. */
  range: ifSound(z.tuple([count, count]).refine(([start, end]) => start <= end)),
});

const whereaboutsSchema = z
  .object({
    /** In the flow's coordinates. */
    pointer: ifSound(z.object({ x: coordinate, y: coordinate })),
    /** Keys, which outlast a rename. One alone has its panel open. */
    selection: ifSound(z.array(z.string()).max(MOST_SELECTED)),
    panel: ifSound(z.enum(['settings', 'agents'])),
    field: ifSound(fieldSchema),
    /** Its tab is behind another. */
    isHidden: ifSound(z.boolean()),
  })
  .catch({});

/** What one editor tells the others of itself. */
export type Whereabouts = z.infer<typeof whereaboutsSchema>;
export type FieldSpot = z.infer<typeof fieldSchema>;

/** Another editor may send anything. A part that is unsound counts as not said. */
export function readWhereabouts(state: unknown): Whereabouts {
  return whereaboutsSchema.parse(state);
}

/** As many of the keys as can be told. */
export function keysThatFit(keys: string[]): string[] {
  const encoder = new TextEncoder();
  let room = SELECTION_BYTES;
  return keys.slice(0, MOST_SELECTED).filter((key) => {
    room -= encoder.encode(JSON.stringify(key)).length + 1;
    return room >= 0;
  });
}
