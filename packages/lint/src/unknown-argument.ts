import {
  childrenOf,
  isObject,
  type Json,
  type JsonObject,
  type PathKey,
  printPath,
  type Tree,
} from '@signalbox/conditions';
import { type Connection, conditionsOf, type Step, valueAt } from '@signalbox/graph';
import { closest, distance } from 'fastest-levenshtein';
import { type Problem, problemOf } from './problem.ts';
import { pointAt } from './reading/pointing.ts';
import { readingOfCondition } from './reading/sites.ts';
import { listed } from './words.ts';

/** A tool as a request names it. */
export interface RequestableTool {
  tool: string;
  server: string;
  schema: JsonObject;
}

/** A name this many edits from an argument's is taken for a slip. */
const MOST_EDITS = 2;

/** The arguments that a policy's checks read, and that the tools which those checks name don't have. */
export function unknownArguments(owner: Step | Connection, tools: RequestableTool[]): Problem[] {
  return conditionsOf(owner).flatMap(({ place, condition }) => {
    const reading = readingOfCondition(condition);
    if (!reading?.check) return [];
    return [...faultsIn(reading.tree, tools, false)].map(({ node, message }) =>
      problemOf('unknown-argument', { ...pointAt({ at: owner.id, place }, node), message }),
    );
  });
}

function* faultsIn(tree: Tree, tools: RequestableTool[], isNamed: boolean): Generator<{ node: Tree; message: string }> {
  if (tree.type === 'path') {
    const [first, ...keys] = tree.path.keys;
    const message = isNamed && tree.path.root === 'input' && first === 'args' && faultOf(keys, tools);
    if (message) yield { node: tree, message };
    return;
  }
  const checks = tree.type === 'and' ? tree.operands : [];
  const [names, servers] = [requiredOf('tool', checks), requiredOf('server', checks)];
  const meant = tools.filter(
    ({ tool, server }) => (names?.includes(tool) ?? true) && (servers?.includes(server) ?? true),
  );
  // A tool that is not registered may have any argument.
  const areKnown = names?.every((name) => meant.some(({ tool }) => tool === name));
  for (const child of childrenOf(tree)) yield* faultsIn(child, meant, areKnown ?? isNamed);
}

/** The values that a field of the request must have for all of the checks to pass, if they say. */
function requiredOf(field: string, checks: Tree[]): Json[] | undefined {
  return checks.map((check) => valuesFor(field, check)).find(Boolean);
}

function valuesFor(field: string, check: Tree): Json[] | undefined {
  if (check.type === 'or') {
    const each = check.operands.map((operand) => valuesFor(field, operand));
    return each.every(Boolean) ? each.flatMap((values) => values ?? []) : undefined;
  }
  if (check.type === 'and') return requiredOf(field, check.operands);
  if (check.type !== 'compare' || check.left.type !== 'path') return undefined;
  const { op, left, right } = check;
  if (left.path.root !== 'input' || left.path.keys.join() !== field) return undefined;
  if (op === '==') return right.type === 'literal' ? [right.value] : undefined;
  if (op !== 'in') return undefined;
  if (right.type === 'literal') return Array.isArray(right.value) ? right.value : undefined;
  return right.type === 'list' ? right.items.map((item) => (item.type === 'literal' ? item.value : null)) : undefined;
}

function faultOf(keys: PathKey[], tools: RequestableTool[]): string | undefined {
  const gaps = tools.map(({ schema }) => gapIn(schema, keys));
  const [gap] = gaps;
  if (!gap || !gaps.every(Boolean)) return undefined;
  const names = [...new Set(tools.map(({ tool }) => tool))];
  const nearest = gap.known.length > 0 ? closest(gap.key, gap.known) : undefined;
  const advice = nearest && distance(gap.key, nearest) <= MOST_EDITS ? ` Did you mean ${nearest}?` : '';
  const argument = printPath({ root: 'input', keys }).replace(/^input\.?/, '');
  const lack = `${listed(names)} ${names.length > 1 ? 'have' : 'has'} no argument "${argument}"`;
  return `${lack}, so a call that follows the schema never holds it.${advice}`;
}

/** The first key that the schema leaves out. Where it doesn't plainly list an object's fields, any may be there. */
function gapIn(root: JsonObject, keys: PathKey[]): { key: string; known: string[] } | undefined {
  let part: unknown = root;
  for (const key of keys) {
    const reference = valueAt(part, ['$ref']);
    const schema = (typeof reference === 'string' ? valueAt(root, reference.split('/').slice(1)) : part) as Json;
    if (!isObject(schema)) return undefined;
    const { properties, items, additionalProperties, patternProperties, allOf, anyOf, oneOf } = schema;
    if (typeof key === 'number') part = items;
    else if (!isObject(properties)) return undefined;
    else if (Object.hasOwn(properties, key)) part = properties[key];
    else if (additionalProperties || patternProperties || [allOf, anyOf, oneOf].flat().some(mayAddFields))
      return undefined;
    else return { key, known: Object.keys(properties) };
  }
  return undefined;
}

/** An alternative that only says which fields are required adds none. */
function mayAddFields(alternative: Json | undefined): boolean {
  return isObject(alternative) && Object.keys(alternative).some((keyword) => keyword !== 'required');
}
