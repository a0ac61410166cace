import { isValueCheck, type JsonObject, type ValueCheck } from '@signalbox/conditions';
import type { FindFlow } from '@signalbox/engine';
import {
  type Connection,
  conditionsOf,
  definitionOf,
  type Flow,
  flowCalledBy,
  type Guarantee,
  hasBody,
  isTrigger,
  OUTCOMES,
  type Step,
} from '@signalbox/graph';
import { withFailureHandling } from './random-failures.ts';
import { type Pick, randomFlow } from './random-flow.ts';
import { randomListFlow } from './random-lists.ts';
import { withMemory } from './random-memory.ts';

const GIVENS = [
  ...['input.amount > 1', 'input.amount <= 1', 'input.amount == 2', "input.tier == 'pro'", 'input.flag'],
  ...['not exists(input.flag)', "'a' in input.topic", 'input.amount > 2 and input.amount < 1'],
];

export interface Subject {
  flow: Flow;
  findFlow: FindFlow;
}

/** Each makes a flow of its kind. One that is not `wild` has few enough runs to list. */
export const KINDS: Record<string, (pick: Pick, wild: boolean) => Flow> = {
  plain: (pick, wild) => randomFlow(pick, wild),
  loops: (pick, wild) => withLoop(randomFlow(pick, wild), pick),
  failures: (pick, wild) => withFailureHandling(randomFlow(pick, wild), pick),
  formulas: (pick, wild) => randomFlow(pick, wild, true),
  lists: (pick) => randomListFlow(pick),
  policies: (pick, wild) => asPolicy(randomFlow(pick, wild), pick),
  calls: (pick, wild) => {
    const flow = withCall(randomFlow(pick, wild), pick);
    return pick([true, false]) ? asPolicy(flow, pick) : flow;
  },
  others: (pick, wild) => withRareSteps(withMemory(randomFlow(pick, wild), pick), pick),
};

/** A flow of that kind with random guarantees, and the flow that it may call. */
export function randomSubject(kind: string, pick: Pick, wild: boolean, guarantees: number): Subject {
  const flow = KINDS[kind]?.(pick, wild) as Flow;
  const called = calledFlow(pick, wild);
  const caller = flow.steps.find(flowCalledBy);
  const inside = (items: { id: string }[] = []): string[] =>
    caller ? items.map(({ id }) => `${caller.id}/${id}`) : [];
  const steps = [...flow.steps.map(({ id }) => id), ...inside(called.steps)];
  const guards = [...steps, ...(flow.connections ?? []).map(({ id }) => id), ...inside(called.connections)];
  const checks = [...flow.steps, ...(flow.connections ?? [])]
    .flatMap(conditionsOf)
    .flatMap(({ condition }) => (condition && isValueCheck(condition) ? [condition] : []));
  const some = <Each>(options: readonly Each[]): Each[] => [
    ...new Set(Array.from({ length: pick([1, 2, 2]) }, () => pick(options))),
  ];
  const check = (): ValueCheck => pick([...checks, { expression: 'exists(stm.m)' }, { expression: pick(GIVENS) }]);
  const claims = [
    () => ({ step: pick(steps), after: some(guards) }),
    () => ({ step: pick(steps.slice(1)), after: [...some(guards), ...some(guards)] }),
    () => ({ step: pick(steps), requires: check(), ...(pick([true, false]) && { after: some(guards) }) }),
    () => ({ always: some(steps) }),
    () => ({ never: some(steps) }),
    () => ({ once: pick(steps) }),
    ...Array(flow.steps.some((step) => 'outcome' in step) ? 3 : 0).fill(() => ({ outcome: some(OUTCOMES) })),
  ];
  const made = Array.from({ length: guarantees }, (_, place): Guarantee => {
    const given = pick([true, false, false]) ? { given: { expression: pick(GIVENS) } } : {};
    return { id: `g${place}`, ...given, ...pick(claims)() };
  });
  return { flow: { ...flow, guarantees: made }, findFlow: () => called };
}

const isPlain = (step: Step): boolean => definitionOf(step).leaves === 'all' && !isTrigger(step) && !hasBody(step);

/** With a loop that a repeat limit ends. */
function withLoop(flow: Flow, pick: Pick): Flow {
  const { steps, connections = [] } = flow;
  const tail = pick(steps.slice(1));
  const head = pick(steps.slice(0, steps.indexOf(tail) + 1));
  const exit = pick(definitionOf(tail).exits?.filter((each) => each !== 'otherwise') ?? []);
  const when = exit ? undefined : pick([undefined, ...connections.map((each) => each.when)]);
  const again = { id: 'again', from: tail.id, to: head.id, exit, when, maxRepeats: pick([1, 1, 2]) };
  return {
    ...flow,
    settings: { maxLoopSteps: pick([6, 100, 100]) },
    connections: pick([
      [...connections, again],
      [again, ...connections],
    ]),
  };
}

/** With Ends that have outcomes, and perhaps a Review, in place of its last steps. */
function withOutcomes(flow: Flow, pick: Pick): Flow {
  const { connections = [] } = flow;
  const steps = flow.steps.map((step): Step => {
    const { id } = step;
    if (!connections.some(({ from }) => from === id) && pick([1, 1, 0]))
      return { id, type: 'end', outcome: pick(OUTCOMES) };
    return isPlain(step) && !flowCalledBy(step) && pick([1, 0, 0, 0, 0]) ? { id, type: 'review' } : step;
  });
  const rewired = connections.map((connection): Connection => {
    const exits = definitionOf(steps.find(({ id }) => id === connection.from) as Step).exits;
    if (!exits?.includes('approved')) return connection;
    return { ...connection, when: undefined, exit: pick(['approved', 'approved', 'denied'] as const) };
  });
  return { ...flow, steps, connections: rewired };
}

/** With a Hand over or a Respond in place of some steps. */
function withRareSteps(flow: Flow, pick: Pick): Flow {
  const steps = flow.steps.map((step): Step => {
    if (!isPlain(step) || pick([1, 1, 0])) return step;
    const { id } = step;
    return pick<Step>([
      { id, type: 'handover' },
      { id, type: 'respond', status: pick([200, '{{input.amount}}']) },
    ]);
  });
  const connections = flow.connections?.map((connection): Connection => {
    const { handsOver, exits = [] } = definitionOf(steps.find(({ id }) => id === connection.from) as Step);
    return handsOver ? { ...connection, when: undefined, exit: pick(exits) } : connection;
  });
  return { ...flow, steps, connections };
}

function asPolicy(flow: Flow, pick: Pick): Flow {
  const { steps, connections = [] } = withOutcomes(flow, pick);
  const ends = steps.filter((step) => isPlain(step) && pick([true, false, false]));
  return {
    ...flow,
    steps: [
      { id: 'request', type: 'trigger', kind: 'request' },
      ...steps,
      ...ends.map(({ id }): Step => ({ id: `${id}_end`, type: 'end', outcome: pick(['approve', 'approve', 'deny']) })),
    ],
    connections: [
      { id: 'first', from: 'request', to: steps[0]?.id ?? '' },
      ...connections,
      ...ends.map(({ id }) => ({ id: `${id}_out`, from: id, to: `${id}_end`, when: pick(connections).when })),
    ],
  };
}

export function withCall(flow: Flow, pick: Pick): Flow {
  const caller = pick(flow.steps.slice(0, 3));
  const given = { tier: 'pro', topic: '{{input.topic}}' };
  const input = pick<JsonObject | undefined>([
    undefined,
    undefined,
    { ...given, amount: '{{input.amount}}', flag: '{{input.flag}}' },
    { ...given, amount: pick([2, '{{m}}', '{{= input.amount + 1 }}', '{{input.loose}}']), loose: '{{m}}' },
  ]);
  const when = pick([undefined, undefined, { expression: pick(GIVENS) }]);
  const call: Step = { id: caller.id, type: 'flow', flow: 'called', input, when, output: pick(['k', 'm', 'f']) };
  return { ...flow, steps: flow.steps.map((step) => (step === caller ? call : step)) };
}

export function calledFlow(pick: Pick, wild: boolean): Flow {
  const flow = randomFlow(pick, wild && pick([true, false]));
  const outputs = pick([
    undefined,
    undefined,
    { n: '{{input.amount}}', m: '{{m}}' },
    { n: '{{f.n}}', m: '{{previous}}' },
  ]);
  const changed = pick([(same: Flow) => same, withOutcomes, withFailureHandling])(flow, pick);
  return { ...changed, outputs };
}
