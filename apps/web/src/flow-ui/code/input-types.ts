import {
  compileTemplate,
  isObject,
  type Json,
  type JsonObject,
  NO_KEYS,
  type Path,
  resolvePath,
  samePath,
} from '@signalbox/conditions';
import { declaredMembers, inferFields, shapeOfField, type ValueShape } from '@signalbox/graph';
import type { Readable } from '../conditions/values/readables.ts';

/**
 * The TypeScript type of a Code step's `inputs`. What is declared of a value counts first, and then what it was in the
 * latest run.
 */
export function typeOfInputs(templates: JsonObject, readables: Readable[], latest: JsonObject = {}): string {
  const seen = inferFields(latest);
  const members = Object.entries(templates).map(([name, template]): [string, ValueShape] => {
    const declared = shapeOf(template, readables);
    const isVague = !declared.type || (!declared.fields && !declared.items && /list|object/.test(declared.type));
    const sample = Object.hasOwn(seen, name) ? seen[name] : undefined;
    return [name, isVague && sample ? { ...shapeOfField(sample), asGiven: true } : declared];
  });
  return objectType(members, false);
}

function shapeOf(template: Json, readables: Readable[]): ValueShape {
  if (typeof template !== 'string') {
    const literal = Array.isArray(template) || isObject(template) ? undefined : inferFields({ template }).template;
    return shapeOfField(literal);
  }
  const [part, another] = compileTemplate(template).parts;
  if (typeof part !== 'object' || another !== undefined) return { type: 'text' };
  const at = (wanted: Path): Readable | undefined => readables.find(({ path }) => samePath(path, wanted));
  return (part.path && (at(part.path) ?? at(resolvePath(part.path, NO_KEYS)))) ?? {};
}

function typeOf({ type, options, items, fields, asGiven }: ValueShape): string {
  const allowed = options?.map((option) => JSON.stringify(option)).join(' | ');
  if (type === 'list') return `Array<${allowed || typeOf({ ...shapeOfField(items), asGiven })}>`;
  if (type !== 'object') return allowed || (type === 'text' ? 'string' : (type ?? 'any'));
  const members = [...declaredMembers(fields)].map(([name, field]): [string, ValueShape] => [
    name,
    { ...shapeOfField(field), asGiven },
  ]);
  return objectType(members, asGiven === true || members.length === 0);
}

function objectType(members: [string, ValueShape][], isOpen: boolean): string {
  const lines = members.map(([name, shape]) => {
    const about = shape.description ? `/** ${shape.description.replaceAll('*/', '* /')} */ ` : '';
    return `${about}${JSON.stringify(name)}: ${typeOf(shape)};`;
  });
  return ['{', ...lines, ...(isOpen ? ['[other: string]: any;'] : []), '}'].join('\n');
}
