import { z } from 'zod';
import type { Place } from '../steps/definition.ts';
import { type Flow, flowSchema } from './flow.ts';

/** A field that the format doesn't name. It is kept, and has no effect. */
export interface UnknownField {
  /** Of the object that holds it, from the top of the document. */
  place: Place;
  name: string;
  value: unknown;
  /** What the format names there. */
  known(): string[];
  /** Whether one of those is still free, and would take the value. */
  fits(name: string): boolean;
}

/** A document is never changed in place, so a step or test that had none has none still. */
const clean = new WeakSet<object>();
const ITEM_DEPTH = 2;

/** Names that start with `x-` are the user's own, and `$schema` is for editors. */
export function unknownFieldsOf(flow: Flow): Iterable<UnknownField> {
  return walk(flow, [flowSchema], []);
}

function* walk(value: object, schemas: z.core.$ZodType[], place: Place): Generator<UnknownField> {
  const options = schemas.flatMap(optionsOf);
  const shape = Array.isArray(value) ? undefined : shapeFor(value, options);
  const shared = shape ? [] : options.flatMap((option) => memberSchemaOf(option, value) ?? []);
  if (!shape && shared.length === 0) return;
  for (const name of Object.keys(value)) {
    const member: unknown = value[name as keyof object];
    if (shape && !Object.hasOwn(shape, name)) {
      if (name.startsWith('x-') || name === '$schema' || member === undefined) continue;
      yield {
        place,
        name,
        value: member,
        known: () => Object.keys(shape),
        fits: (known) => !(known in value) && z.safeParse(shape[known] as z.ZodType, member).success,
      };
    } else if (typeof member === 'object' && member !== null && !clean.has(member)) {
      const inner = [...place, Array.isArray(value) ? Number(name) : name];
      let isClean = true;
      for (const field of walk(member, shape ? [shape[name] as z.ZodType] : shared, inner)) {
        isClean = false;
        yield field;
      }
      if (isClean && inner.length === ITEM_DEPTH) clean.add(member);
    }
  }
}

function optionsOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodOptional) return optionsOf(schema.unwrap());
  if (schema instanceof z.ZodLazy) return optionsOf(schema._zod.innerType);
  return schema instanceof z.core.$ZodUnion ? schema._zod.def.options.flatMap(optionsOf) : [schema];
}

/** The first form whose required fields the object has, and whose `type` it is. */
function shapeFor(value: object, options: z.core.$ZodType[]): z.ZodRawShape | undefined {
  const isMet = ([name, field]: [string, z.core.$ZodType]): boolean =>
    field instanceof z.ZodLiteral
      ? field.values.has(value[name as keyof object])
      : field instanceof z.ZodOptional || name in value;
  const forms = options.filter((option) => option instanceof z.ZodObject);
  return forms.find(({ shape }) => Object.entries<z.ZodType>(shape).every(isMet))?.shape;
}

function memberSchemaOf(schema: z.core.$ZodType, value: object): z.core.$ZodType | undefined {
  if (Array.isArray(value)) return schema instanceof z.ZodArray ? schema.element : undefined;
  return schema instanceof z.ZodRecord ? schema.valueType : undefined;
}
