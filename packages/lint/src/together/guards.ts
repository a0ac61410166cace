import {
  type Condition,
  compileTree,
  isValueCheck,
  type Json,
  type JsonObject,
  nodesOf,
  printPath,
  type Scope,
  scratchpadOf,
  type Tree,
  treeOf,
} from '@signalbox/conditions';
import { definitionOf, type Link, type ReadPoint, withValueAt } from '@signalbox/graph';
import type { Knowledge, Source } from '../reading/knowledge.ts';

/** A value check that passed on the way to a step. */
export interface Guard {
  tree: Tree;
  readPoint: ReadPoint;
}

const MOST_SAMPLES = 400;

export function guardsOf({ kind, from, connection }: Link): Guard[] {
  const readPoint: ReadPoint = { node: from, moment: 'leaving' };
  const treeIn = (condition?: Condition): Tree | undefined =>
    condition && isValueCheck(condition) ? treeOf(condition) : undefined;
  const decided = treeIn(definitionOf(from.step).branchesOn?.(from.step));
  const trees = [
    treeIn(connection?.when),
    decided && connection?.exit === 'no' ? ({ type: 'not', operand: decided } as const) : decided,
  ];
  return kind === 'connection' ? trees.flatMap((tree) => (tree ? [{ tree, readPoint }] : [])) : [];
}

/**
 * Whether two checks rule each other out, as `x < 5` and `x >= 5` do. It tries the values at and round their literals,
 * which is quick enough for every keystroke. It is no proof, and is used only to keep a warning back.
 */
export function exclude(one: Guard, other: Guard, knowledge: Knowledge): boolean {
  const nodes = [...nodesOf(one.tree), ...nodesOf(other.tree)];
  if (nodes.some(({ type }) => type === 'comprehension')) return false;
  const paths = new Map(
    nodes.flatMap((node) => (node.type === 'path' ? [[printPath(node.path), node.path] as const] : [])),
  );
  if (one.readPoint.node !== other.readPoint.node && [...paths.values()].some(({ root }) => root === 'previous'))
    return false;
  const literals = nodes.flatMap((node) => (node.type === 'literal' ? node.value : []));
  let samples: JsonObject[] = [{}];
  for (const path of paths.values()) {
    const values = valuesToTry(knowledge.sourcesOf(path, one.readPoint), literals);
    if (samples.length * values.length > MOST_SAMPLES) return false;
    samples = samples.flatMap((sample) => values.map((value) => withValueAt(sample, [path.root, ...path.keys], value)));
  }
  const scopes = samples.map(scopeOf);
  const [first = [], second = []] = [one, other].map(({ tree }) => {
    const { verdict } = compileTree(tree);
    return scopes.map((scope) => verdict(scope) === 'true');
  });
  return first.includes(true) && second.includes(true) && !first.some((passes, at) => passes && second[at]);
}

function valuesToTry(sources: Source[], literals: Json[]): (Json | undefined)[] {
  const choices = sources.map(({ shape }) => shape.markers ?? (shape.type === 'list' ? undefined : shape.options));
  if (choices.length > 0 && choices.every((choice) => choice?.length))
    return [undefined, ...choices.flatMap((choice) => choice ?? [])];
  const texts = literals.filter((literal) => typeof literal === 'string');
  const numbers = literals.filter((literal) => typeof literal === 'number').sort((a, b) => a - b);
  const around = numbers.flatMap((number, at) => [number - 1, number, (number + (numbers[at + 1] ?? number + 2)) / 2]);
  const mixtures = texts.length > 0 ? [texts.join(' '), texts.toReversed().join(' ')] : [];
  return [...new Set([undefined, true, false, ...texts, ...mixtures, ...around])];
}

function scopeOf({ input, request, env, previous, stm }: JsonObject): Scope {
  return { input, request, env: env as JsonObject, previous, stm: scratchpadOf((stm ?? {}) as JsonObject) };
}
