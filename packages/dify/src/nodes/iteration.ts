import { RUN_LIMITS } from '@signalbox/graph';
import { z } from 'zod';
import { flag, optionalText, selector } from '../dsl.ts';
import type { Converted, Converter, Level, NodeContext } from '../node-context.ts';
import { isList, itemTypeOf, mayBeNone, orNull, slot, stm, tidy, type Value } from '../values.ts';
import { beginBody, inRounds } from './loop.ts';
import { operationsSchemaOf } from './variables.ts';

const iterationSchema = z.object({
  iterator_selector: selector,
  output_selector: selector,
  is_parallel: flag,
  parallel_nums: z.coerce.number().int().positive().catch(10),
  error_handle_mode: optionalText,
  flatten_output: z.boolean().default(true),
});
type Iteration = z.infer<typeof iterationSchema>;

interface Keys {
  item: string;
  index: string;
}

export const iteration: Converter = (node) => {
  const settings = node.settings(iterationSchema);
  const { id, app, source, level } = node;
  const list = node.read(settings.iterator_selector);
  const over = tidy(mayBeNone(list) ? `coalesce(${list.formula}, [])` : list.formula);
  const keys = { item: app.draft.idFor(`${id} item`), index: app.draft.idFor(`${id} index`) };
  const item = { formula: stm(keys.item), type: itemTypeOf(list) };
  app.variables.give(source, { item, index: { formula: stm(keys.index), type: 'number' } }, level);
  // Only once the body is converted is it known where its outputs are.
  const result = (): Value =>
    settings.output_selector.length < 2 ? { formula: 'null', type: 'any' } : node.read(settings.output_selector);
  const converted = (reachesOut(node) ? asLoop : asForEach)(node, settings, over, keys, () => orNull(result()));
  return { ...converted, outputs: { output: collected(stm(id), result(), settings.flatten_output) } };
};

function collected(formula: string, result: Value, flattens: boolean): Value {
  if (!flattens || !isList(result)) return { formula, type: isList(result) ? 'array[any]' : `array[${result.type}]` };
  const lists = mayBeNone(result) ? `[each for each in ${formula} if each != null]` : formula;
  return { formula: `flatten(${lists})`, type: result.type };
}

/** Whether its body answers, or changes a variable outside it. What an item of a For each writes stays in that item. */
function reachesOut({ app: { graph }, source }: NodeContext): boolean {
  const body = new Set(graph.inside(source));
  const isOutside = ([owner]: string[]): boolean => !body.has(graph.node(owner) ?? source);
  return [...body].some(({ data }) => {
    const operations = data.type === 'assigner' ? operationsSchemaOf(data).safeParse(data).data : undefined;
    return data.type === 'answer' || operations?.some(({ variable_selector }) => isOutside(variable_selector));
  });
}

function asForEach(node: NodeContext, settings: Iteration, over: string, keys: Keys, result: () => string): Converted {
  const { id, app, source } = node;
  const mode = settings.error_handle_mode;
  if (mode === 'continue-on-error')
    node.differs('An item that fails is left out of the result, where Dify gives None for it.');
  else if (mode !== 'remove-abnormal-output')
    node.differs('After an item fails the others still run, before the step fails.');
  const converted = node.becomes({
    type: 'each',
    over,
    as: keys.item,
    indexAs: keys.index,
    concurrency: settings.is_parallel ? settings.parallel_nums : undefined,
    onItemFailure: mode === '' || mode === 'terminated' ? undefined : 'skip',
  });
  const step = app.draft.steps.at(-1) ?? {};
  const body: Level = { container: source, parent: id, rounds: 1 };
  beginBody(node, body, app.convertLevel(body).entries);
  Object.assign(step, { collect: slot(result()) });
  return converted;
}

function asLoop(node: NodeContext, settings: Iteration, over: string, keys: Keys, result: () => string): Converted {
  const { id } = node;
  const key = node.app.draft.idFor(`${id} list`);
  const [list, index] = [stm(key), stm(keys.index)];
  node.differs(
    'Its body answers or changes a variable, so it is a loop that takes one item at a time. Later items and steps see each change.',
  );
  if (!['', 'terminated'].includes(settings.error_handle_mode))
    node.differs('An item that fails stops the run, where Dify would go on.');
  return inRounds(node, {
    count: RUN_LIMITS.items,
    before: { [id]: [], [key]: slot(over), [keys.index]: 0 },
    atStart: { [keys.item]: slot(`${list}[${index}]`) },
    atEnd: () => ({ [id]: slot(`${stm(id)} + [${result()}]`), [keys.index]: slot(`${index} + 1`) }),
    isDone: () => `${index} >= len(${list})`,
  });
}
