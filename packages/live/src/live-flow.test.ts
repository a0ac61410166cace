import { readdirSync, readFileSync } from 'node:fs';
import { checkFlow, type Edit, type Flow, readFlow, renameStep } from '@signalbox/graph';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FlowDocument } from './document/flow-document.ts';
import { LiveFlow } from './live-flow.ts';
import { meet, personWith } from './testing/people.ts';

const FLOW: Flow = {
  formatVersion: 1,
  name: 'Desk',
  agents: [{ id: 'clerk', tools: ['http'] }],
  steps: [
    { id: 'read', type: 'task', agent: 'clerk', instructions: 'Read it.', position: { x: 0, y: 0 } },
    { id: 'check', type: 'condition', when: { expression: 'a > 1' } },
    { id: 'done', type: 'end' },
  ],
};

const set = (id: string, place: string, value?: unknown): Edit => ({
  type: 'change',
  id,
  place: place.split('.'),
  value,
});
const setFlow = (place: string, value?: unknown): Edit => ({ type: 'changeFlow', place: place.split('.'), value });
const connect = (from: string, to: string): Edit => ({
  type: 'addConnection',
  connection: { id: `${from}_to_${to}`, from, to },
});
const pair = (flow = FLOW) => [personWith(flow, 1), personWith(flow, 2)] as const;

/** Both orders of precedence give a flow that opens, and the same one for both people. */
function merged(mine: Edit[], theirs: Edit[], flow = FLOW): Flow[] {
  return [pair(flow), pair(flow).toReversed()].map(([a, b]) => {
    a.apply('Mine', mine);
    b.apply('Theirs', theirs);
    meet(a, b);
    expect(JSON.stringify(a.flow)).toBe(JSON.stringify(b.flow));
    return checkFlow(a.flow);
  });
}

describe('a flow written and read back', () => {
  const folder = new URL('../../../examples/', import.meta.url);
  const examples = readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => readFlow(readFileSync(new URL(name, folder), 'utf8')));

  test('is the same file, whatever the document held before', () => {
    const live = new LiveFlow();
    for (const flow of [...examples, ...examples.toReversed()]) {
      expect(JSON.stringify(new LiveFlow(flow).flow)).toBe(JSON.stringify(flow));
      live.apply('Replace', [{ type: 'replaceFlow', flow }]);
      expect(JSON.stringify(live.flow)).toBe(JSON.stringify(flow));
    }
  });

  test('keeps unknown fields, odd keys, broken text and ids used twice, through edits and undo', () => {
    const key = fc.constantFrom(
      '__proto__',
      'a\nb\t',
      '',
      '7',
      'name',
      'when',
      'expression',
      'rules',
      'all',
      'any',
      'op',
      'args',
      'tools',
      'path',
      'fields',
      'type',
      'k'.repeat(300),
    );
    const leaf = fc.constantFrom(null, 1.5, true, '', 'text', '\ufeffa😀', 'a😁', '\ud83d', '\0');
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 4 },
        leaf,
        fc.array(tie('json'), { maxLength: 3 }),
        fc.dictionary(key, tie('json'), { maxKeys: 3, noNullPrototype: true }),
      ),
    }));
    const id = fc.constantFrom('a', 'b', 'a_2');
    const step = fc.record(
      { extra: json, id, parent: fc.oneof(id, json), args: json, type: fc.constant('join') },
      { requiredKeys: ['id', 'type'] },
    );
    const flows = fc.record({
      steps: fc.array(step, { maxLength: 4 }),
      connections: fc.array(fc.record({ id, from: id, to: id }), { maxLength: 3 }),
      extra: json,
    });
    fc.assert(
      fc.property(fc.array(flows, { minLength: 1, maxLength: 5 }), (parts) => {
        const live = new LiveFlow(FLOW);
        const seen = [JSON.stringify(FLOW)];
        for (const part of parts) {
          const flow = { formatVersion: 1, name: 'Odd', ...part } as Flow;
          if (live.apply('Replace', [{ type: 'replaceFlow', flow }])) seen.push(JSON.stringify(flow));
          expect(JSON.stringify(live.flow)).toBe(JSON.stringify(flow));
          expect(JSON.stringify(new FlowDocument(live.document.encode()).flow)).toBe(JSON.stringify(flow));
        }
        for (const text of seen.toReversed()) {
          expect(JSON.stringify(live.flow)).toBe(text);
          live.undo();
        }
      }),
      { seed: 15, numRuns: 100 },
    );
  });
});

test('a keystroke sends a few bytes, and leaves all else the very same, for both people', () => {
  const [a, b] = pair();
  const before = [a.flow, b.flow];
  const sizes: number[] = [];
  a.onUpdate((update) => sizes.push(update.length));
  a.apply('Type', [set('read', 'instructions', 'Read it!.')]);
  meet(a, b);
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThan(30);
  for (const [at, { flow }] of [a, b].entries()) {
    expect(flow.agents).toBe(before[at].agents);
    expect(flow.steps[1]).toBe(before[at].steps[1]);
    expect(flow.steps[0].position).toBe(before[at].steps[0].position);
  }
  a.apply('Add', [
    { type: 'addStep', step: { id: 'new', type: 'join' } },
    { type: 'reorder', id: 'new', before: 'read' },
  ]);
  expect(a.flow.steps[2]).toBe(before[0].steps[1]);
});

describe('two people at once', () => {
  test('type in one text', () => {
    for (const flow of merged(
      [set('read', 'instructions', 'Now Read it.')],
      [set('read', 'instructions', 'Read it twice.')],
    )) {
      expect(flow.steps[0].instructions).toBe('Now Read it twice.');
    }
  });

  test('each make the first connection, test, setting and text', () => {
    const mine = [
      connect('read', 'check'),
      setFlow('tests', [{ name: 'A' }]),
      setFlow('settings.model', 'm'),
      set('done', 'message', 'Bye.'),
    ];
    const theirs = [
      connect('check', 'done'),
      setFlow('tests', [{ name: 'B' }]),
      setFlow('settings.maxLoopSteps', 3),
      set('done', 'message', 'Thanks.'),
    ];
    for (const flow of merged(mine, theirs)) {
      expect(flow.connections).toHaveLength(2);
      expect(flow.tests.map(({ name }) => name).sort()).toEqual(['A', 'B']);
      expect(flow.settings).toEqual({ model: 'm', maxLoopSteps: 3 });
      expect(['Bye.Thanks.', 'Thanks.Bye.']).toContain(flow.steps[2].message);
    }
  });

  test('choose different options, and different kinds of condition', () => {
    const mine = [set('done', 'outcome', 'approve'), set('check', 'when', { question: 'Is it?' })];
    const theirs = [set('done', 'outcome', 'deny'), set('check', 'when', { result: 'failure' })];
    for (const { steps } of merged(mine, theirs)) {
      expect(['approve', 'deny']).toContain(steps[2].outcome);
      expect([{ question: 'Is it?' }, { result: 'failure' }]).toContainEqual(steps[1].when);
    }
  });

  test('give an agent tools', () => {
    const tools = (...value: string[]): Edit[] => [{ type: 'changeAgent', id: 'clerk', place: ['tools'], value }];
    for (const { agents } of merged(tools('http', 'mail', 'sql'), tools('mail')))
      expect(agents[0].tools.toSorted()).toEqual(['mail', 'sql']);
  });

  test('rename and move a step, and edit and refer to it', () => {
    const mine: Edit[] = [
      ...renameStep(FLOW, 'read', 'scan'),
      { type: 'reorder', id: 'scan' },
      { type: 'changeAgent', id: 'clerk', place: ['id'], value: 'aide' },
      set('scan', 'agent', 'aide'),
    ];
    const inner = { id: 'inner', type: 'task', parent: 'read', agent: 'clerk' } as const;
    for (const flow of merged(mine, [
      set('read', 'output', 'facts'),
      connect('read', 'check'),
      { type: 'addStep', step: inner },
    ])) {
      expect(flow.steps.find(({ id }) => id === 'scan')).toMatchObject({ output: 'facts', agent: 'aide' });
      expect(flow.steps.find(({ id }) => id === 'inner')).toMatchObject({ parent: 'scan', agent: 'aide' });
      expect(flow.connections).toMatchObject([{ from: 'scan', to: 'check' }]);
    }
  });

  test('add a step of the same id, and each keeps its own connection', () => {
    const [a, b] = pair();
    const add = (name: string, from: string): Edit[] => [
      { type: 'addStep', step: { id: 'task', type: 'task', name } },
      connect(from, 'task'),
    ];
    a.apply('Add', add('First', 'read'));
    b.apply('Add', add('Second', 'check'));
    const renames: unknown[] = [];
    b.subscribe(({ renamed }) => renames.push(...renamed));
    meet(a, b);
    expect(renames).toEqual([['task', 'task_2']]);
    expect(a.flow.connections).toMatchObject([
      { from: 'read', to: 'task' },
      { from: 'check', to: 'task_2' },
    ]);
    a.apply('Rename', renameStep(a.flow, 'task', 'first'));
    expect(a.flow.steps.slice(3)).toMatchObject([{ id: 'first' }, { id: 'task_2', name: 'Second' }]);
  });

  test('delete a step, and move and edit it', () => {
    for (const { steps } of merged(
      [{ type: 'remove', ids: ['check'] }],
      [set('check', 'name', 'Big?'), { type: 'reorder', id: 'check' }],
    )) {
      expect(steps.map(({ id }) => id)).toEqual(['read', 'done']);
    }
  });

  test('rename a test, and change what it expects', () => {
    const flow = { ...FLOW, tests: [{ name: 'A' }, { name: 'B' }] };
    const theirs = [setFlow('tests', [{ name: 'B', expect: { ran: ['read'] } }])];
    for (const { tests } of merged([setFlow('tests', [{ name: 'A' }, { name: 'Big' }])], theirs, flow)) {
      expect(tests).toEqual([{ name: 'Big', expect: { ran: ['read'] } }]);
    }
  });
});

describe('history', () => {
  test("undo takes back one's own edits, and leaves what others put in the same text and object", () => {
    const [a, b] = pair();
    a.apply('Set up', [setFlow('settings.model', 'm'), set('done', 'message', 'Bye.')]);
    meet(a, b);
    b.apply('More', [setFlow('settings.maxLoopSteps', 3), set('done', 'message', 'Bye. Thanks.')]);
    meet(a, b);
    a.undo();
    expect([a.flow.settings, a.flow.steps[2].message]).toEqual([{ maxLoopSteps: 3 }, ' Thanks.']);
    a.redo();
    expect([a.flow.settings, a.flow.steps[2].message]).toEqual([{ model: 'm', maxLoopSteps: 3 }, 'Bye. Thanks.']);
  });

  test("undoing a rename that won over someone else's keeps the step", () => {
    const [a, b] = pair();
    a.apply('Rename', renameStep(FLOW, 'done', 'x'));
    b.apply('Rename', renameStep(FLOW, 'done', 'y'));
    meet(a, b);
    a.undo();
    b.undo();
    meet(a, b);
    expect(a.flow).toEqual(FLOW);
  });

  test('a run of typing is one step, which gives back the selection under its present id', () => {
    const [a, b] = pair();
    for (const name of ['R', 'Re'])
      a.apply('Name', [set('read', 'name', name)], { coalesce: true, selection: ['read'] });
    a.endTyping();
    a.apply('Name', [set('read', 'name', 'Red')], { coalesce: true });
    expect(a.past.map(({ name }) => name)).toEqual(['Name', 'Name']);
    b.apply('Rename', renameStep(FLOW, 'read', 'scan'));
    meet(a, b);
    a.undo();
    expect(a.undo(['done'])).toEqual(['scan']);
    expect(a.flow.steps[0]).not.toHaveProperty('name');
    expect(a.undo()).toBeUndefined();
    expect(a.redo()).toEqual(['done']);
    expect(a.flow.steps[0].name).toBe('Re');
  });

  test("Cancel takes back one's own edits since the mark, and can be undone step by step", () => {
    const [a, b] = pair();
    a.apply('Before', [setFlow('description', 'Kept')]);
    const mark = a.mark();
    a.apply('Connect', [connect('read', 'check')]);
    a.apply('Type', [set('read', 'instructions', 'Skim it.')]);
    b.apply('Theirs', [set('done', 'outcome', 'deny')]);
    meet(a, b);
    const edited = a.flow;
    const cancelled = {
      ...FLOW,
      description: 'Kept',
      steps: FLOW.steps.with(2, { id: 'done', type: 'end', outcome: 'deny' }),
    };
    expect(a.cancel(mark, 'Cancel')).toBe(true);
    expect(a.flow).toEqual(cancelled);
    a.undo();
    expect(a.flow).toEqual(edited);
    a.undo();
    a.undo();
    expect(a.flow).toEqual(cancelled);
    expect(a.cancel(mark, 'Cancel')).toBe(false);
  });
});

describe('guarantees', () => {
  const guarantee = { id: 'g', step: 'done', after: ['read'], requires: { expression: 'a > 1' } };
  const guarded: Flow = { ...FLOW, guarantees: [guarantee] };

  test('one follows a step that someone else gives another id', () => {
    for (const flow of merged([{ type: 'addGuarantee', guarantee }], renameStep(FLOW, 'read', 'scan'))) {
      expect(flow.guarantees).toEqual([{ ...guarantee, after: ['scan'] }]);
    }
  });

  test('one stays with its own step when two people add a step under the same id', () => {
    const add = (name: string): Edit => ({ type: 'addStep', step: { id: 'pay', type: 'end', name } });
    const never: Edit = { type: 'addGuarantee', guarantee: { id: 'g', never: ['pay'] } };
    for (const { steps, guarantees } of merged([add('Mine'), never], [add('Theirs')])) {
      expect(steps.find(({ id }) => id === guarantees?.[0]?.never?.[0])?.name).toBe('Mine');
    }
  });

  test('two changes to what one claims are both kept, and never blended', () => {
    for (const { guarantees } of merged([set('g', 'after')], [set('g', 'requires')], guarded)) {
      expect(guarantees?.map(({ after }) => after).sort()).toEqual([['read'], undefined]);
    }
  });

  test('one outlasts the step that it names, and its undo', () => {
    const [mine] = pair(guarded);
    mine.apply('Delete', [{ type: 'remove', ids: ['read'] }]);
    expect(mine.flow.guarantees).toEqual([guarantee]);
    mine.apply('Reword', [set('g', 'requires')]);
    mine.undo();
    mine.undo();
    expect(mine.flow).toEqual(guarded);
  });
});
