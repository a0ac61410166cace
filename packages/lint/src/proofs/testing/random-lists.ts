import { type Connection, type Flow, fitsInBody, type Step } from '@signalbox/graph';
import { withFailureHandling } from './random-failures.ts';
import { type Pick, randomFlow } from './random-flow.ts';

/** Lists of every length that the analyser tells apart, and some that may be no list. */
const LISTS = [
  'input.rows',
  'input.rows',
  'input.rows',
  'input.loose',
  'stm.k',
  '[1, 2, 3]',
  '[input.amount, input.loose, input.rows[0]]',
  '[row for row in input.rows if row.amount > 0]',
  '[row.amount for row in input.rows]',
  'range(input.amount)',
];

/** What a body's check may read in place of the input. */
const OF_THE_ITEM: [string, string[]][] = [
  ['input.amount', ['stm.item.amount', 'stm.index', 'stm.item', 'input.rows[0].amount', 'len(input.rows)']],
  ['input.loose', ['stm.item', 'previous']],
  ['input.flag', ['stm.item.flag', '(stm.item == input.rows[0])']],
];

const ROW = {
  type: 'object',
  fields: { amount: { type: 'number', required: true }, flag: { type: 'boolean' } },
} as const;

/** A random flow in which one step is a For each. Its body is another, which shares its keys and may hold a third. */
export function randomListFlow(pick: Pick, depth = pick([1, 1, 1, 2])): Flow {
  const outer = oneLevel(pick);
  // Early, so that most runs get there.
  const { id } = pick(outer.steps.slice(0, 3));
  const body = asBody(depth > 1 ? randomListFlow(pick, depth - 1) : oneLevel(pick), id, pick);
  const each: Step = {
    id,
    type: 'each',
    over: pick(LISTS),
    as: pick(['item', 'item', 'item', 'm']),
    concurrency: pick([1, 3]),
    collect: pick([undefined, '{{m}}', '{{item}}', '{{= 1 / stm.index }}']),
    onItemFailure: pick(['fail', 'skip'] as const),
    output: pick(['k', 'm', 'f']),
  };
  return {
    ...outer,
    inputs: { ...outer.inputs, rows: { type: 'list', items: ROW } },
    steps: [...outer.steps.map((step) => (step.id === id ? each : step)), ...body.steps],
    connections: [...(outer.connections ?? []), ...body.connections],
  };
}

function oneLevel(pick: Pick): Flow {
  const flow = randomFlow(pick, pick([true, false]), pick([true, false, false, false]));
  return pick([true, false, false]) ? withFailureHandling(flow, pick) : flow;
}

function asBody(flow: Flow, eachId: string, pick: Pick): { steps: Step[]; connections: Connection[] } {
  const text = OF_THE_ITEM.reduce(
    (json, [path, others]) => json.replaceAll(new RegExp(`${path}(?= |"|\\))`, 'g'), pick([path, ...others])),
    JSON.stringify(flow),
  );
  const { steps, connections = [] }: Flow = JSON.parse(text);
  const inner = (id: string): string => `in_${id}`;
  return {
    steps: steps.map((step) => ({
      ...(fitsInBody(step) ? step : { type: 'join' }),
      id: inner(step.id),
      parent: step.parent === undefined ? eachId : inner(step.parent),
    })),
    connections: connections.map((it) => ({ ...it, id: inner(it.id), from: inner(it.from), to: inner(it.to) })),
  };
}
