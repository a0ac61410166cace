import { checkFlow, type Edit, type Flow, freshAgentId, freshId, renameStep } from '@signalbox/graph';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { FlowDocument } from './document/flow-document.ts';
import type { LiveFlow } from './live-flow.ts';
import { meet, personWith } from './testing/people.ts';

const START: Flow = {
  formatVersion: 1,
  name: 'Desk',
  steps: [
    { id: 'read', type: 'task', instructions: 'Read it.' },
    { id: 'check', type: 'condition', when: { rules: { all: [{ field: 'a', op: 'is', value: 1 }] } } },
  ],
};

const pick = <T>(list: T[] | undefined, n: number): T | undefined => list?.[n % list.length];
const typed = (text = '', n: number): string | undefined => {
  const characters = [...text];
  characters.splice(n % (characters.length + 1), n % 3, ...(n % 5 ? [pick([...'ab😀 '], n)] : []));
  return characters.join('') || undefined;
};
const rule = (n: number) => ({ field: `f${n % 3}`, op: 'is', value: n });
const conditionOf = (n: number) =>
  pick(
    [
      undefined,
      { expression: `a > ${n}` },
      { question: 'Is it?' },
      { result: 'success' },
      { result: 'failure' },
      { rules: { all: [rule(n), rule(1)] } },
      { rules: { all: [{ any: [rule(n)] }, rule(1)] } },
      { rules: { any: [rule(n)] } },
    ],
    n,
  );

type Maker = (flow: Flow, at: number, n: number) => Edit[];
const onStep =
  (make: (step: Flow['steps'][number], n: number, flow: Flow) => [place: (string | number)[], value: unknown]): Maker =>
  (flow, at, n) => {
    const step = pick(flow.steps, at);
    const [place, value] = step ? make(step, n, flow) : [];
    return step ? [{ type: 'change', id: step.id, place, value }] : [];
  };
const onFlow = (place: (string | number)[], value: unknown): Edit[] => [{ type: 'changeFlow', place, value }];

const MAKERS: Maker[] = [
  (flow, _, n) => [{ type: 'addStep', step: { id: freshId(flow, 'task'), type: pick(['task', 'review', 'end'], n) } }],
  (flow) => [{ type: 'addNote', note: { id: freshId(flow, 'task'), text: 'Note' } }],
  (flow) => [{ type: 'addAgent', agent: { id: freshAgentId(flow, 'clerk') } }],
  (flow, at, n) => {
    const [from, to] = [pick(flow.steps, at)?.id, pick(flow.steps, n)?.id];
    return from ? [{ type: 'addConnection', connection: { id: freshId(flow, `${from} to ${to}`), from, to } }] : [];
  },
  (flow, at, n) => (flow.steps[0] ? renameStep(flow, pick(flow.steps, at).id, freshId(flow, `s${n % 3}`)) : []),
  (flow, at, n) => [{ type: 'reorder', id: pick(flow.steps, at)?.id, before: pick(flow.steps, n)?.id }],
  (flow, at) => [{ type: 'remove', ids: [pick([...flow.steps, ...(flow.connections ?? [])], at)?.id] }],
  onStep((step, n) => [['instructions'], typed(step.instructions, n)]),
  onStep((step, n) => [['name'], typed(step.name, n)]),
  onStep((_, n) => [['outcome'], pick(['approve', 'deny', 'review', undefined], n)]),
  onStep((_, n) => [['position'], { x: n, y: -n - 1 }]),
  onStep((_, n) => [['when'], conditionOf(n)]),
  onStep((_, n) => [['fields', `f${n % 2}`], pick([undefined, { type: 'text' }, { type: 'list', required: true }], n)]),
  onStep((_, n) => [['path'], [pick([{ reviewers: [`r${n}`] }, { if: conditionOf(1 + (n % 7)), then: [{}] }], n)]]),
  onStep((_, n, flow) => [['agent'], pick(flow.agents, n)?.id]),
  (flow, at, n) => [{ type: 'change', id: pick(flow.connections, at)?.id, place: ['when'], value: conditionOf(n) }],
  (_, at, n) =>
    onFlow(['settings', pick(['maxLoopSteps', 'maxToolCalls', 'contextBudget'], at)], n % 4 ? n : undefined),
  (flow, _, n) => onFlow(['name'], typed(flow.name, n) ?? ''),
  (flow, _, n) => onFlow(['tests'], [...(flow.tests ?? []), { name: `Test ${n}` }]),
  (flow, at, n) => {
    const [place, value] = pick<[string[], unknown]>(
      [
        [['name'], `Named ${n}`],
        [['replies', 'read'], [`${n}`]],
        [[], undefined],
      ],
      n,
    );
    return flow.tests?.length ? onFlow(['tests', at % flow.tests.length, ...place], value) : [];
  },
];

/** Each field of the flow, its settings and its items, by the item's hidden key. A reference gives its target's key. */
function fieldsOf(live: LiveFlow): Map<string, string> {
  const fields = new Map([['flow name', live.flow.name]]);
  for (const [name, value] of Object.entries(live.flow.settings ?? {})) fields.set(`settings ${name}`, `${value}`);
  for (const list of ['steps', 'connections', 'notes', 'agents', 'tests']) {
    for (const { key, value } of live.document.tree.root.child(list).shown) {
      fields.set(key, 'there');
      for (const [name, member] of Object.entries(value)) {
        fields.set(`${key} ${name}`, JSON.stringify(['id', 'from', 'to', 'agent'].includes(name) ? member[0] : member));
      }
    }
  }
  return fields;
}

const small = fc.nat(999);
const actions = fc.array(
  fc.record({
    who: fc.nat(2),
    what: fc.oneof(
      { weight: 3, arbitrary: fc.nat(MAKERS.length - 1) },
      fc.constantFrom('undo', 'undo', 'redo', 'mark', 'cancel', 'network'),
    ),
    at: small,
    n: small,
  }),
  { minLength: 30, maxLength: 80, size: 'max' },
);

afterEach(() => vi.useRealTimers());

test('three people edit, undo and go offline: all end with one flow, it opens, and no lone edit is lost', () => {
  let loneEdits = 0;
  fc.assert(
    fc.property(actions, (steps) => {
      vi.useFakeTimers({ now: 1.8e12, toFake: ['Date'] });
      const people = [1, 2, 3].map((number) => ({ live: personWith(START, number), isOnline: number === 1, mark: 0 }));
      const edits = new Map<string, { by: Set<number>; value: string | undefined }>();
      const deleted = new Set<string>();

      for (const { who, what, at, n } of steps) {
        const person = people[who];
        const { live } = person;
        const before = fieldsOf(live);
        vi.advanceTimersByTime(n);
        if (what === 'network') person.isOnline = !person.isOnline;
        else if (what === 'mark') person.mark = live.mark();
        else if (what === 'cancel') live.cancel(person.mark, 'Cancel');
        else if (typeof what === 'string') live[what]();
        else live.apply(`Edit ${what}`, MAKERS[what](live.flow, at, n), { coalesce: true });

        const after = fieldsOf(live);
        for (const field of new Set([...before.keys(), ...after.keys()])) {
          if (before.get(field) === after.get(field)) continue;
          if (before.get(field) === 'there') deleted.add(field);
          edits.set(field, { by: new Set([...(edits.get(field)?.by ?? []), who]), value: after.get(field) });
        }
        meet(...people.filter(({ isOnline }) => isOnline).map((it) => it.live));
        checkFlow(live.flow);
      }

      const lives = people.map(({ live }) => live);
      meet(...lives);
      const flow = checkFlow(new FlowDocument(lives[0].document.encode()).flow);
      for (const live of lives) expect(JSON.stringify(live.flow)).toBe(JSON.stringify(flow));
      const ids = [...flow.steps, ...(flow.connections ?? []), ...(flow.notes ?? [])].map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);

      const end = fieldsOf(lives[0]);
      const lone = [...edits].filter(([field, { by }]) => by.size === 1 && !deleted.has(field.split(' ')[0]));
      expect(lone.map(([field]) => [field, end.get(field)])).toEqual(lone.map(([field, { value }]) => [field, value]));
      loneEdits += lone.length;
    }),
    { seed: 15, numRuns: Number(process.env.LIVE_RUNS ?? 60) },
  );
  expect(loneEdits).toBeGreaterThan(500);
});
