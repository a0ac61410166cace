/** The part of JSON Schema that decides whether another program still works. */
export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  minLength?: number;
  minItems?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  pattern?: string;
  format?: string;
}

/** Whether Signalbox takes the value from another program, or gives it to one. */
export type Direction = 'takes' | 'gives';

/** New fields, choices and kinds of event break nothing: programs are told to expect them. */
export function breakingChanges(before: Schema, after: Schema, direction: Direction, path: string): string[] {
  const [olds, news] = [variantsOf(before), variantsOf(after)];
  const [sent, accepted] = direction === 'takes' ? [olds, news] : [news, olds];
  const misfit = sent.find((variant) => !accepted.some((other) => fitsType(variant, other)));
  if (misfit) return [`${path} ${direction === 'takes' ? 'may no longer' : 'may now'} be ${misfit.type ?? 'anything'}`];
  return olds.flatMap((old) => {
    const heirs = news.filter((heir) => fitsType(old, heir) || fitsType(heir, old));
    const changes = heirs.map((heir) => changesOfVariant(old, heir, direction, path));
    return changes.sort((a, b) => a.length - b.length)[0] ?? [];
  });
}

/** One for each type and each choice that the schema allows. */
function variantsOf(schema: Schema): Schema[] {
  const members = schema.anyOf ?? schema.oneOf;
  if (members) return members.flatMap(variantsOf);
  if (Array.isArray(schema.type)) return schema.type.flatMap((type) => variantsOf({ ...schema, type }));
  return schema.enum?.map((choice) => ({ type: schema.type, const: choice })) ?? [schema];
}

function fitsType({ type }: Schema, other: Schema): boolean {
  return other.type === undefined || other.type === type || (type === 'integer' && other.type === 'number');
}

function changesOfVariant(old: Schema, heir: Schema, direction: Direction, path: string): string[] {
  const changes: string[] = [];
  if ('const' in heir && heir.const !== old.const && ('const' in old || direction === 'takes')) {
    changes.push(`${path} can no longer be ${'const' in old ? JSON.stringify(old.const) : `any ${old.type}`}`);
  }
  if (direction === 'takes') changes.push(...tightened(old, heir).map((bound) => `${path} has a stricter ${bound}`));
  if (old.items) changes.push(...breakingChanges(old.items, heir.items ?? {}, direction, `${path}[]`));
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    const now = heir.properties?.[name];
    changes.push(...(now ? breakingChanges(field, now, direction, `${path}.${name}`) : [`${path}.${name} is gone`]));
  }
  const [more, fewer] = direction === 'takes' ? [heir, old] : [old, heir];
  for (const name of more.required ?? []) {
    if (fewer.required?.includes(name) || !heir.properties?.[name]) continue;
    changes.push(`${path}.${name} is now ${direction === 'takes' ? 'required' : 'optional'}`);
  }
  return changes;
}

function tightened(old: Schema, heir: Schema): string[] {
  return [
    ...(['minimum', 'minLength', 'minItems'] as const).filter(
      (key) => (heir[key] ?? -Infinity) > (old[key] ?? -Infinity),
    ),
    ...(['maximum', 'maxLength', 'maxItems'] as const).filter(
      (key) => (heir[key] ?? Infinity) < (old[key] ?? Infinity),
    ),
    ...(['pattern', 'format'] as const).filter((key) => heir[key] !== undefined && heir[key] !== old[key]),
  ];
}
