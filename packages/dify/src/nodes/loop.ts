import type { JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { answerKeyOf, answersIn, speaks, wordsIn } from '../answers.ts';
import { expressionOf, groupSchema, joined } from '../conditions.ts';
import { listOf, optionalText, selector, text } from '../dsl.ts';
import { ONWARD } from '../graph.ts';
import type { Converted, Converter, Level, NodeContext } from '../node-context.ts';
import { literalData } from '../texts.ts';
import { CannotConvert, constantOf, orNull, slot, stm, tidy, typeNamed } from '../values.ts';

export const bodyStart: Converter = (node) => {
  const { resets } = node.level;
  return node.becomes(resets ? { type: 'set', values: resets } : { type: 'join' });
};

/** The step that a body begins with. Early versions of Dify have no node for it. */
export function beginBody(node: NodeContext, { container, resets }: Level, entries: string[]): string {
  const [root] = node.app.graph.rootsOf(container);
  const [entry] = entries;
  if (!root || entry === undefined) throw new CannotConvert('Its body has no start.');
  if (!resets || root.data.type.endsWith('-start')) return entry;
  const first = node.addBeside('round', { type: 'set', values: resets });
  node.connect(first, entry);
  return first;
}

interface Rounds {
  /** The most that there may be. */
  count: number;
  /** What is written before the first round, at the start of each, and at the end of each. */
  before: JsonObject;
  atStart?: JsonObject;
  atEnd(): JsonObject;
  /** The expression that ends them. */
  isDone(): string;
}

/** The node's body as steps on a loop, which a Condition leaves. */
export function inRounds(node: NodeContext, { count, before, atStart, atEnd, isDone }: Rounds): Converted {
  const { app, level, source } = node;
  const entry = node.add({ type: 'set', values: before });
  const answers = speaks(app.graph, source) ? answersIn(app.graph, source, answerKeyOf(node)) : undefined;
  const body: Level = { ...level, container: source, resets: { ...atStart }, answers, rounds: level.rounds * count };
  const { entries, loose } = app.convertLevel(body);
  const first = beginBody(node, body, entries);
  const values = { ...atEnd(), ...(answers?.apart && { [answers.key]: wordsIn([answers.key, ...answers.apart]) }) };
  const check = node.addBeside(
    'done?',
    { type: 'condition', when: { expression: tidy(isDone()) } },
    node.positionAt({ y: -110 }),
  );
  const next = node.addBeside('next', { type: 'set', values }, node.positionAt({ x: 340, y: -110 }));
  node.connect(entry, check);
  node.connect({ from: check, exit: 'no' }, first);
  for (const outlet of loose) node.connect(outlet, next);
  node.connect(next, check);
  return { entry, exits: [{ handle: ONWARD, from: check, exit: 'yes' }] };
}

const loopSchema = z.object({
  loop_count: z.coerce.number().int().positive().default(10),
  break_conditions: groupSchema.shape.conditions,
  logical_operator: groupSchema.shape.logical_operator,
  loop_variables: listOf(
    z.object({
      label: text,
      var_type: optionalText.transform(typeNamed),
      value_type: optionalText,
      value: z.json().optional(),
    }),
  ),
});

/** The loop's own key counts its rounds, and tells whether an Exit Loop node has run. */
export const loop: Converter = (node) => {
  const { loop_count, break_conditions: conditions, logical_operator, loop_variables } = node.settings(loopSchema);
  const { id, app, source, level } = node;
  const before: JsonObject = { [id]: { rounds: 0, left: false } };
  const [rounds, left] = [stm(id, 'rounds'), stm(id, 'left')];
  const variables = loop_variables.map(({ label, var_type: type, value_type, value }) => {
    const key = app.draft.keyFor(label);
    const from = value_type === 'variable' ? node.read(selector.catch([]).parse(value)) : undefined;
    before[key] = from ? slot(orNull(from)) : literalData(constantOf(type, value));
    return [label, { formula: stm(key), type, none: from?.none && 'null', assignable: key }];
  });
  app.variables.give(
    source,
    { ...Object.fromEntries(variables), loop_round: { formula: rounds, type: 'number' } },
    level,
  );
  const body = app.graph.inside(source);
  const readsBody = conditions.some(({ variable_selector: [owner] }) => body.some((each) => each.id === owner));
  const breaks = (): string[] => {
    if (conditions.length === 0) return [];
    const expression = expressionOf({ logical_operator, conditions }, node);
    // Dify checks before the first round too, and passes over a check of what the body has yet to give.
    return [readsBody ? `${rounds} > 0 and (${expression})` : expression];
  };
  const canLeave = body.some(({ data }) => data.type === 'loop-end');
  return inRounds(node, {
    count: loop_count,
    before,
    atEnd: () => ({ [id]: { rounds: slot(`${rounds} + 1`), left: slot(left) } }),
    isDone: () => joined('or', [`${rounds} >= ${loop_count}`, ...(canLeave ? [left] : []), ...breaks()]),
  });
};

export const loopEnd: Converter = (node) => {
  const { container } = node.level;
  if (container?.data.type !== 'loop') throw new CannotConvert('It leaves a loop, and is in none.');
  const key = node.app.variables.keyOf(container);
  return node.becomes({ type: 'set', values: { [key]: { rounds: slot(stm(key, 'rounds')), left: true } } });
};
