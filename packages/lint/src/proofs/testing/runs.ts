import type { JsonObject } from '@signalbox/conditions';
import {
  type Answer,
  type Call,
  type CompiledFlow,
  compileFlow,
  type FindFlow,
  play,
  type RunEvent,
  startOf,
} from '@signalbox/engine';
import { type Flow, startsOf } from '@signalbox/graph';
import { MARKERS, type Pick, VALUES } from './random-flow.ts';

const FAILURE = { error: 'Down' };
const REFUSALS = [
  { error: 'Gone', status: 404, body: { code: 1 } },
  { error: 'Busy', status: 503, body: null },
];
const MESSAGES = 6;
/** A reply may hold keys beside its declared fields, and `in` looks at keys. */
const OBJECTS = [1, 2].flatMap((n) =>
  [{ n }, { n, ...Object.fromEntries(MARKERS.map((marker) => [marker, n])) }].map((object) => JSON.stringify(object)),
);

const ROWS = [{ n: null }, ...[{ n: 1 }, { n: 2 }, { n: null }].map((row) => ({ n: 1, rows: [row] }))].map(
  (result) => ({ result }),
);

/** An earlier version of a flow may have kept what no longer fits. */
const KEPT: JsonObject[] = [{}, { n: 1 }, { n: 2, plan: 'pro' }, { plan: 'free' }, { n: 'x', plan: 'team' }];

/** Every run that the flow's conditions can tell apart, or nothing if there are more than `limit`. */
export function allRuns(flow: Flow, limit: number, findFlow?: FindFlow): RunEvent[][] | undefined {
  const compiled = compileFlow(flow, findFlow);
  return everyPick(limit, (pick) => oneRun(compiled, pick, false));
}

/** What `make` gives for each way to pick, or nothing if there are more than `limit`. */
export function everyPick<Made>(limit: number, make: (pick: Pick) => Made): Made[] | undefined {
  const made: Made[] = [];
  const picks: { taken: number; of: number }[] = [];
  do {
    let depth = 0;
    const pick: Pick = (options) => {
      picks[depth] ??= { taken: 0, of: options.length };
      return options[picks[depth++]?.taken ?? 0] as never;
    };
    if (made.push(make(pick)) > limit) return undefined;
    while (picks.length > 0 && picks.at(-1)?.taken === (picks.at(-1)?.of ?? 0) - 1) picks.pop();
    const last = picks.at(-1);
    if (last) last.taken++;
  } while (picks.length > 0);
  return made;
}

/** With `wild`, agents also use tools and answers come in any order. */
export function oneRun(compiled: CompiledFlow, pick: Pick, wild: boolean, user?: string): RunEvent[] {
  const text = JSON.stringify(
    [compiled, ...compiled.called.values()].map(({ flow }) => [
      flow.steps,
      flow.connections,
      flow.guarantees,
      flow.outputs,
    ]),
  );
  const fields = Object.entries(VALUES).map(([name, values]) => [
    name,
    text.includes(`input.${name}`) ? pick<unknown>(values) : values[0],
  ]);
  const input: JsonObject = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  return play(compiled, {
    start: startOf(compiled, {
      input,
      user,
      trigger: pick(startsOf(compiled.flow)).id,
      chat: wild && pick([true, false, false]),
    }),
    answer: (call) => ({
      answer: pick(answersTo(call, pick, wild)),
      delayMs: wild ? pick([0, 1, 5]) : 0,
      ...(call.kind === 'timer' && { at: call.until }),
    }),
    message: (turn) => (turn < MESSAGES ? pick([...MARKERS, '']) : undefined),
  });
}

export function answersTo(call: Call, pick: Pick, wild: boolean): Answer[] {
  switch (call.kind) {
    case 'agent': {
      const texts = call.fields ? OBJECTS : (call.markers ?? [...MARKERS, 'x', '##A## ##B##']);
      return [
        ...texts.map((text) => ({ text })),
        ...call.signals.flatMap((signal) => Array(3).fill({ text: 'x', [signal]: true })),
        ...call.handOffs.flatMap(({ kind, to }) =>
          Array(2).fill(kind === 'transfer' ? { transfer: to } : { delegations: [{ to, task: 'x' }] }),
        ),
        ...(wild ? [{ toolUses: [{ id: 'use', tool: 'lookup', args: {} }] }] : []),
        FAILURE,
      ];
    }
    case 'tool':
      return [
        { result: { n: 1 } },
        { result: { n: 2 } },
        { result: '##A##' },
        { result: null },
        ...ROWS,
        FAILURE,
        ...(wild ? REFUSALS : []),
      ];
    case 'code':
    case 'placeholder':
      return [{ result: { n: 1 } }, { result: { n: 2 } }, { result: '##A##' }, { result: null }, ...ROWS, FAILURE];
    case 'memory':
      return [...KEPT.map((result) => ({ result })), FAILURE];
    case 'judge':
      return [{ answers: call.questions.map(() => pick([{ yes: true }, { yes: true }, { yes: false }, FAILURE])) }];
    case 'choice':
      return [...call.options.map(({ id }) => ({ choice: id })), FAILURE];
    case 'extract':
      return [{ values: { m: 'x' } }, { values: { m: 'y' } }, { values: {} }];
    case 'review':
      return call.fields
        ? [
            { decision: 'approved', values: { n: 1 } },
            { decision: 'approved', values: { n: 3 } },
            { decision: 'denied' },
          ]
        : [{ decision: 'approved' }, { decision: 'denied' }];
    case 'handover':
      return [{ act: 'return', text: 'x' }, { act: 'return' }, { act: 'end' }, { act: 'timeout' }];
    case 'timer':
      return [{ elapsed: true }];
  }
}
