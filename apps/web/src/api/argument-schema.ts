import type { Json } from '@signalbox/conditions';
import { valueAt } from '@signalbox/graph';
import { z } from 'zod';

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

// A tool's schema comes from someone else's server, so whatever isn't understood is left out.
const argumentSchema = z
  .object({
    type: optional(z.union([z.string(), z.array(z.string())])),
    format: optional(z.string()),
    'x-folded': optional(z.boolean()),
    title: optional(z.string()),
    description: optional(z.string()),
    default: optional(z.json()),
    enum: optional(z.array(z.json())),
    properties: optional(z.record(z.string(), z.unknown())),
    required: optional(z.array(z.string())),
    additionalProperties: z.unknown().optional(),
    items: z.unknown().optional(),
    anyOf: optional(z.array(z.unknown())),
    $ref: optional(z.string()),
  })
  .catch({});

export interface Argument {
  /** Absent where it takes any value. */
  type?: string;
  /** It takes one file, or can take a list of them. */
  files?: 'one' | 'many';
  /** The tool says that few steps need it. */
  isFolded?: boolean;
  title?: string;
  description?: string;
  default?: Json;
  choices?: Json[];
  properties: [name: string, schema: unknown][];
  /** The schema of a list's members. */
  items?: unknown;
  required: string[];
  takesOtherNames: boolean;
}

const MOST_INDIRECTIONS = 8;

/** What the form needs of a part of a JSON Schema. It sees through `$ref`, and through "this or null". */
export function argumentOf(part: unknown, root: unknown, depth = 0): Argument {
  const schema = argumentSchema.parse(part);
  const variants = schema.anyOf?.filter((variant) => valueAt(variant, ['type']) !== 'null');
  const target = schema.$ref ? valueAt(root, schema.$ref.split('/').slice(1)) : variants?.length === 1 && variants[0];
  const inner = target && depth < MOST_INDIRECTIONS ? argumentOf(target, root, depth + 1) : undefined;
  const types = [schema.type ?? []].flat().filter((type) => type !== 'null');
  return {
    type: types.length === 1 ? types[0] : undefined,
    files: filesTaken(part),
    choices: schema.enum,
    properties: Object.entries(schema.properties ?? {}),
    items: schema.items,
    required: schema.required ?? [],
    takesOtherNames: Boolean(schema.additionalProperties ?? !schema.properties),
    ...inner,
    title: schema.title ?? inner?.title,
    description: schema.description ?? inner?.description,
    isFolded: schema['x-folded'],
    default: schema.default ?? inner?.default,
  };
}

function filesTaken(part: unknown): Argument['files'] {
  if (part === undefined) return undefined;
  const { type, format, items, anyOf = [] } = argumentSchema.parse(part);
  if (format === 'file' && type !== 'string') return 'one';
  const variants = anyOf.map(filesTaken);
  return filesTaken(items) || variants.includes('many') ? 'many' : variants.find(Boolean);
}
