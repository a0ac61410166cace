import type { Json } from '@signalbox/conditions';
import { z } from 'zod';

export const FIELD_TYPES = ['text', 'number', 'boolean', 'list', 'object', 'file'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export type Field = {
  type: FieldType;
  /** Inside the `fields` of an object, only where that object is there. */
  required?: boolean;
  /** The values allowed; for a list, the items allowed. */
  options?: (string | number | boolean)[];
  description?: string;
  /** It is not always of this type, so any value passes. */
  varies?: boolean;
  /** What each item of a list is. */
  items?: Field;
  /** What an object holds. */
  fields?: Fields;
};

/** By name. A dotted name declares a nested field. */
export type Fields = Record<string, Field>;

/** What a person fills in. A `default` is a value, and may be or hold templates. */
export type FormFields = Record<string, Field & { default?: Json }>;

/** The least and the most that a reviewer may approve in a number field. */
export type Bounds = { min?: number; max?: number };

const fieldShape = {
  type: z.enum(FIELD_TYPES),
  required: z.boolean().optional(),
  options: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
  description: z.string().optional(),
  varies: z.boolean().optional(),
  items: z.lazy(() => fieldSchema).optional(),
  fields: z.lazy(() => fieldsSchema).optional(),
};
const fieldSchema: z.ZodType<Field, Field> = z.looseObject(fieldShape);

export const fieldsSchema: z.ZodType<Fields, Fields> = z.record(z.string(), fieldSchema);

const formFieldSchema = z.looseObject({ ...fieldShape, default: z.json().optional() });

export const formFieldsSchema: z.ZodType<FormFields, FormFields> = z.record(z.string(), formFieldSchema);

export type ReviewFields = Record<string, FormFields[string] & Bounds>;

export const reviewFieldsSchema: z.ZodType<ReviewFields, ReviewFields> = z.record(
  z.string(),
  formFieldSchema.extend({ min: z.number().optional(), max: z.number().optional() }),
);
