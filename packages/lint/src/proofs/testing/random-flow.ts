import type { Condition, JsonObject } from '@signalbox/conditions';
import { type Connection, definitionOf, type Flow, type Step } from '@signalbox/graph';
import fc from 'fast-check';

/** Gives one of the options. */
export type Pick = <Option>(options: readonly Option[]) => Option;

export function pickerOf(seed: number): Pick {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  return (options) => options[numbers?.next().value % options.length] as never;
}

export const MARKERS = ['##A##', '##B##', '##C##'];
const TIERS = ['free', 'pro'];

/** Every value that the conditions below can tell apart. */
export const VALUES = {
  amount: [0, 1, 1.5, 2, 3],
  tier: TIERS,
  flag: [true, false, undefined],
  topic: ['', 'a', 'ab', 'b', 'ba', 'c', 'cab', 'abc', 'ca', 'A'],
  loose: [undefined, null, '', 'a', 'c', 0, 1, 2, true, [], ['a'], ['c'], [1], {}],
  rows: [
    undefined,
    [],
    [{ amount: 1 }],
    [{ amount: 0, flag: true }, { amount: 2 }],
    [3, 1, 0, 2].map((amount): JsonObject => (amount > 1 ? { amount } : { amount, flag: amount > 0 })),
  ],
};

const CHECKS = [
  ...['< 1', '<= 1', '> 1', '>= 2', '< 2', '== 1', '!= 2', 'in [1, 2]'].map((rest) => `input.amount ${rest}`),
  ...["== 'free'", "== 'pro'", "!= 'pro'", "== 'team'"].map((rest) => `input.tier ${rest}`),
  ...['input.flag', 'input.flag == false', 'exists(input.flag)'],
  ...[
    "'a' in input.topic",
    "'ab' in input.topic",
    "startsWith(input.topic, 'a')",
    "input.topic == 'ab'",
    'len(input.topic) > 0',
  ],
  ...['input.loose > 1', "input.loose == 'a'", 'input.loose == null', "'a' in input.loose", 'input.loose'],
  ...MARKERS.flatMap((marker) => [`'${marker}' in stm.k`, `'${marker}' in previous`]),
  ...["stm.m == 'x'", "stm.m == 'y'", 'exists(stm.m)', 'stm.m > 1', 'exists(stm.k)', 'stm.f.n > 1', 'stm.f.n <= 1'],
  ...['stm.f.rows[0].n > 1', 'stm.f.rows[0].n <= 1', 'exists(stm.f.rows[0].n)'],
];

/** Only a wild flow has reviews. */
const REVIEW_CHECKS = ['stm.f.values.n > 1', 'exists(stm.f.values.n)', "stm.f.decision == 'denied'"];

const FORMULA_CHECKS = [
  ...['+ 0.1 > 1.1', '* 2 <= 3', '* -1 < -1', '/ 2 == 0.5', '- 1', '% 2 == 1'].map((rest) => `input.amount ${rest}`),
  ...['3 - input.amount >= 2', '1 / input.amount > 0.5', '1 / input.amount <= 0.5', 'round(input.amount) == 2'],
  ...[
    'input.loose + 1 > 2',
    'input.loose + input.loose',
    'coalesce(input.loose, stm.m, 0) == 0',
    'input.loose[-1] == 1',
  ],
  ...["(input.tier if input.flag else 'pro') == 'pro'", 'len(input.topic) * 2 > 2', "upper(input.tier) == 'PRO'"],
  ...[
    "exists(extract(input.topic, 'a(b)'))",
    'any([x == 1 for x in input.loose])',
    '{a: input.flag}.a',
    '[input.flag] == [null]',
  ],
  ...['stm.m > 1', 'stm.m <= 2', 'stm.m + 1 > 3', 'stm.m * 2 <= 4', 'exists(stm.m)', "stm.m == 'x'", 'stm.m.a > 1'],
  ...[
    'exists(previous.error)',
    'exists(previous.m)',
    "now() < '2026-01-01T00:00:01Z'",
    'min(input.amount, 1, 2, 3, stm.m) < 1',
  ],
];

const FORMULAS = [
  ...[
    'input.amount + 1',
    'input.amount * 1.5',
    'stm.m + 1',
    'coalesce(stm.m, 0) + 1',
    '2 / input.amount',
    'input.loose - 1',
  ],
  ...[
    "'x' if input.flag else input.loose",
    '{a: input.loose}',
    '[input.flag]',
    'max([x for x in input.loose])',
    'stm.f.n * 2',
  ],
].map((formula) => `{{= ${formula} }}`);

const STEPS: ((pick: Pick, check: () => Condition) => Partial<Step>)[] = [
  () => ({ type: 'task', markers: MARKERS, output: 'k' }),
  (pick) => ({
    type: 'task',
    instructions: pick(['Use {{m}}', 'Use {{k}}']),
    fields: { n: { type: 'number', required: true } },
    output: 'f',
  }),
  (pick) => ({ type: 'set', values: { m: pick(['x', 'y', '{{input.amount}}']) } }),
  (pick) => ({ type: 'set', values: { m: pick(['x', 'y']), k: pick(['##A##', '{{m?}}']) } }),
  () => ({ type: 'join' }),
  (_, check) => ({ type: 'condition', when: check() }),
  () => ({ type: 'route' }),
];

const RARER_STEPS: typeof STEPS = [
  (pick) => ({
    type: 'prompt',
    greeting: pick(['Hello', undefined]),
    extract: { m: { type: 'text', options: ['x', 'y'] } },
  }),
  () => ({ type: 'prompt', greeting: 'Hello' }),
  (pick) => ({ type: 'subagent', output: pick(['k', 'm']) }),
  () => ({ type: 'subagent', output: 'k' }),
  () => ({ type: 'action', tool: 'lookup', args: { id: '{{m}}' }, output: 'f' }),
  (pick) => ({
    type: 'action',
    tool: 'lookup',
    fields: {
      n: { type: 'number', required: pick([true, false]) },
      rows: {
        type: 'list',
        items: { type: 'object', fields: { n: { type: 'number', required: pick([true, false]) } } },
      },
    },
    output: 'f',
  }),
  (pick) => ({
    type: 'code',
    code: 'const main = (inputs) => inputs;',
    inputs: { n: '{{m}}' },
    fields: pick([undefined, { n: { type: 'number', required: true } }]),
    output: 'f',
  }),
  () => ({ type: 'route', by: 'model' }),
  (pick) =>
    pick([
      { type: 'review' },
      {
        type: 'review',
        fields: { n: { type: 'number', required: pick([true, false]), default: pick([2, '{{m}}']) } },
        output: 'f',
      },
    ]),
  () => ({ type: 'end' }),
  (pick) => ({ type: 'trigger', kind: pick(['request', 'manual'] as const) }),
];

/** What a chat is made of: questions that gather a value, lookups between them, and steps that have a last word. */
const CHAT_STEPS: typeof STEPS = [
  ...RARER_STEPS.slice(0, 1),
  () => ({ type: 'prompt', greeting: 'It is {{m}}' }),
  () => ({ type: 'action', tool: 'lookup', args: { id: '{{m?}}' }, output: 'f' }),
  () => ({ type: 'subagent', output: 'k' }),
  () => ({ type: 'end', message: 'Bye' }),
];

/** What shows who sees whose writes: one key that most steps write, clear or check, and many meetings. */
const WOVEN_STEPS: typeof STEPS = [
  () => ({ type: 'set', values: { m: 'x' } }),
  () => ({ type: 'set', values: { m: 'y' } }),
  (pick) => ({
    type: 'set',
    values: pick<JsonObject>([{ m: '{{input.flag}}', n: 1 }, { m: '{{k}}' }, { k: '{{m}}' }, { k: ['{{m}}'] }]),
  }),
  () => ({ type: 'task', markers: MARKERS, output: 'k' }),
  () => ({ type: 'join' }),
  () => ({ type: 'join' }),
];

const WOVEN_CHECKS = [
  ...["stm.m == 'x'", "stm.m == 'y'", 'exists(stm.m)', 'exists(stm.k)', "'##A##' in stm.k"],
  ...['exists(previous.m)', 'len(previous) == 1', 'exists(input.flag)'],
];

const FORMULA_STEPS: typeof STEPS = [
  (pick) => ({ type: 'set', values: { m: pick(FORMULAS) } }),
  (pick) => ({ type: 'set', values: { m: pick(FORMULAS), k: pick(['##A##', `##B## ${pick(FORMULAS)}`]) } }),
];

/** A `wild` flow may also have loops, backward paths, questions, several triggers and every type of step. */
export function randomFlow(pick: Pick, wild: boolean, withFormulas = false): Flow {
  const isWoven = pick([true, false, false]);
  const plain = wild ? [...CHECKS, ...REVIEW_CHECKS] : CHECKS;
  const checks = Array.from({ length: 5 }, () => pick(withFormulas ? FORMULA_CHECKS : isWoven ? WOVEN_CHECKS : plain));
  const expression = (): string => {
    const [a, b] = [pick(checks), pick(checks)];
    return pick([a, a, a, `not (${a})`, `not (${a})`, `${a} and ${b}`, `${a} or ${b}`, `${a} and not (${b})`]);
  };
  const others: Condition[] = [{ question: 'Is it?' }, { result: 'failure' }, { result: 'success' }];
  const check = (): Condition => (wild && pick([1, 0, 0, 0]) ? pick(others) : { expression: expression() });
  const isChat = wild && pick([true, false, false]);
  const rarer = wild ? Array.from({ length: 3 }, () => pick(RARER_STEPS)) : [];
  const usual = isWoven ? [...WOVEN_STEPS, ...WOVEN_STEPS] : STEPS;
  const kinds = [
    ...usual,
    ...(withFormulas ? [...FORMULA_STEPS, ...FORMULA_STEPS, ...FORMULA_STEPS] : []),
    ...(isChat ? CHAT_STEPS : rarer).flatMap((kind) => [kind, kind]),
  ];
  const steps = Array.from({ length: pick([3, 4, 5, 6, 7]) }, (_, place) => {
    const step = {
      id: `s${place}`,
      ...pick(isChat && place === 0 ? RARER_STEPS.slice(0, 2) : kinds)(pick, check),
    } as Step;
    return definitionOf(step).needsAgent ? ({ ...step, agent: 'clerk' } as Step) : step;
  });
  const pairs = steps.slice(1).flatMap((to, place) => {
    const earlier = steps.slice(0, place + 1);
    const sources = [pick(earlier.slice(-2)), pick(earlier)].slice(0, isWoven ? 2 : pick([1, 2]));
    return [...new Set(sources)].map((from) => [from, to]);
  });
  const strays = wild ? Array.from({ length: pick([0, 1, 1, 2]) }, () => [pick(steps), pick(steps)]) : [];
  const inner = pick(steps.slice(1, -1));
  const nestedLoops =
    wild && isWoven && pick([true, false])
      ? [
          [inner, inner],
          [steps.at(-1), steps[0]],
        ]
      : [];
  const connections = [...pairs, ...strays, ...nestedLoops].map(([from, to], place): Connection => {
    const exits = definitionOf(from as Step).exits ?? [];
    const exit = pick(exits.length === 1 ? [undefined, undefined, ...exits] : [...exits, ...exits]);
    const flag = (): boolean => pick([true, false]);
    return {
      id: `c${place}`,
      from: from?.id ?? '',
      to: to?.id ?? '',
      exit,
      when: exit || pick([1, 0, 0]) ? undefined : check(),
      ...(wild && {
        maxRepeats: pick([1, 2, ...Array(from === to ? 1 : 10)]),
        back: pick([1, ...Array(isChat ? 2 : 7)]) && {
          when: pick([check, check, check, () => undefined])(),
          message: pick(['Not {{m}}', undefined]),
          maxRepeats: pick([0, 1, ...Array(6)]),
        },
        routing: { transfer: flag(), transferBack: flag(), delegate: flag(), delegateBack: flag() },
      }),
    };
  });
  const inputs = {
    amount: { type: 'number', required: true },
    tier: { type: 'text', required: true, options: TIERS },
    flag: { type: 'boolean' },
    topic: { type: 'text', required: true },
  } satisfies Flow['inputs'];
  return {
    formatVersion: 1,
    name: 'Random',
    settings: { maxLoopSteps: pick([3, 6, 9]) },
    inputs,
    agents: [{ id: 'clerk' }],
    steps,
    connections,
  };
}
