import { compileFlow, runScript } from '@signalbox/engine';
import { emptyFlow, type Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { traceOf, untimed } from '../runs/trace.ts';
import { entriesOf } from './item-pick.ts';
import { linesOf } from './lines.ts';
import { namesOf } from './names.ts';
import { lightingOf } from './run-lighting.ts';

const flow = {
  ...emptyFlow('Orders'),
  steps: [
    {
      id: 'orders',
      name: 'Orders',
      type: 'each',
      over: 'input.orders',
      as: 'order',
      concurrency: 3,
      onItemFailure: 'skip',
    },
    { id: 'look', name: 'Look', type: 'action', tool: 'look', parent: 'orders' },
    { id: 'lines', name: 'Lines', type: 'each', over: 'stm.order', parent: 'orders' },
    { id: 'keep', name: 'Keep', type: 'set', values: { kept: '{{item}}' }, parent: 'lines' },
    { id: 'after', name: 'After', type: 'set', values: { done: true } },
  ],
  connections: [{ id: 'some', from: 'look', to: 'lines', when: { expression: 'len(stm.order) > 0' } }],
} as Flow;
const names = namesOf(flow);

/** The order at index 1 fails. Those that start later answer sooner, so that their events interleave. */
function run(orders, until = () => false) {
  const replies = {
    look: [{ result: 1 }],
    'orders[0]/look': [{ result: 1, delayMs: 9 }],
    'orders[1]/look': [{ error: 'Down' }],
  };
  const events = runScript(compileFlow(flow), { input: { orders }, replies });
  const end = events.findIndex(until);
  return traceOf(untimed(end < 0 ? events : events.slice(0, end)));
}

function told(trace, log = trace.items.outermost) {
  return linesOf({ ...trace, events: entriesOf(trace, log) }, names, log.prefix)
    .filter(({ kind }) => ['step', 'item', 'skip'].includes(kind))
    .map(({ depth, title }) => '-'.repeat(depth) + title);
}

const lights = (trace, log?) =>
  Object.fromEntries(
    [...lightingOf(trace, log).lights].map(([id, { tone, badge }]) => [id, [tone, badge].join(' ').trim()]),
  );

test('a few items are each told in one piece', () => {
  expect(told(run([['a'], [], []]))).toEqual([
    'Orders',
    ...['-Item 0', '-Look [0]', '-Lines [0]', '--Item 0', '--Keep [0][0]'],
    ...['-Item 1', '-Look [1]', '-Skipped Lines [1]'],
    ...['-Item 2', '-Look [2]', '-Skipped Lines [2]'],
    'After',
  ]);
});

test('many are folded away until one is picked', () => {
  const trace = run(Array.from({ length: 40 }, (_, at) => [at]));
  expect(told(trace)).toEqual(['Orders', 'After']);
  expect(told(trace, trace.items.logOf(1, 30))).toEqual([
    'Item 30',
    'Look [30]',
    'Lines [30]',
    '-Item 0',
    '-Keep [30][0]',
  ]);
});

test('a frame shows what any item did, or the one that is picked', () => {
  const trace = run([['a', 'b'], [], ['c']]);
  const first = trace.items.logOf(1, 0);
  const logs = [undefined, trace.items.logOf(1, 1), first, trace.items.logOf(first.lists[0].execution, 1)];
  const ids = ['orders', 'look', 'some', 'lines', 'keep', 'after'];
  expect(logs.map((log) => ids.map((id) => lights(trace, log)[id]))).toEqual([
    ['lit 3 items · 1 failed', 'failed ×3 · 1 failed', 'lit ×2', 'lit ×2', 'lit ×3', 'lit'],
    ['failed Item 1', 'failed', 'dim', 'dim', undefined, 'lit'],
    ['lit Item 0', 'lit', 'lit', 'lit 2 items', 'lit ×2', 'lit'],
    ['lit Item 0', 'lit', 'lit', 'lit Item 1', 'lit', 'lit'],
  ]);
});

test('a step is at work while any item is in it', () => {
  const trace = run([[], [], []], (event) => event.type === 'step-finished' && event.step === 'orders[0]/look');
  expect(lights(trace)).toMatchObject({ orders: 'active 2 of 3 · 1 failed', look: 'active ×3 · 1 failed' });
});
