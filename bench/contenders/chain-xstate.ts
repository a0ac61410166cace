import assert from 'node:assert/strict';
import { assign, createActor, createMachine, fromPromise, toPromise } from 'xstate';
import { keysOf } from '../grid.ts';
import { report, typicalMilliseconds } from '../timing.ts';

type Context = Record<string, unknown>;

const length = Number(process.argv[2]);
const keys = keysOf(length);
const one = fromPromise(async () => 1);
const states = keys.map((key, place) => [
  key,
  {
    invoke: { src: one, onDone: { actions: assign(({ event }) => ({ [key]: event.output })) } },
    always: { guard: ({ context }: { context: Context }) => context[key] === 1, target: keys[place + 1] ?? 'done' },
  },
]);
const machine = createMachine({
  context: {},
  initial: 'k0',
  states: { ...Object.fromEntries(states), done: { type: 'final' } },
  output: ({ context }) => context,
});
const runOnce = (): Promise<unknown> => toPromise(createActor(machine).start());

assert.equal(Object.keys((await runOnce()) as Context).length, length);
report(((await typicalMilliseconds(runOnce)) * 1000) / length);
