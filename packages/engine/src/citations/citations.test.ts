import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import type { RunEvent } from '../events.ts';
import { Run } from '../machine/run.ts';
import { replayRun } from '../replay/replay.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';
import { testFromRun } from '../tests/from-run.ts';
import { runTest } from '../tests/run-test.ts';

const passage = (id: string) => ({ mark: `[cite:${id}]`, file: `${id}.md`, text: `About ${id}.` });
const found = (...ids: string[]) => ({ result: { passages: ids.map(passage) } });
const find = { type: 'search', knowledge: ['policies'] };
const ALWAYS = { when: { expression: 'exists(previous)' } };
const repliesIn = (events: RunEvent[]) =>
  eventsOf(events, 'said').flatMap(({ role, text, cited = [] }) =>
    role === 'user' ? [] : [[text, ...cited.map(({ file }) => file)]],
  );
const callsIn = (events: RunEvent[]) => eventsOf(events, 'call-made').map(({ call }) => call);

const deskWith = (search: object) =>
  sketch(
    { greet: { type: 'prompt', greeting: 'Hi' }, find: search, answer: { type: 'prompt' } },
    { 'greet>find': ALWAYS, 'find>answer': null, 'answer>find': ALWAYS },
  );
const desk = deskWith(find);
const chat = {
  messages: ['Refund?', 'x'.repeat(3000), 'Pets?'],
  replies: {
    find: [found('a', 'b'), found('c'), found()],
    answer: ['Yes [cite:b] [cite:nowhere].', 'Also [cite:c][cite:a].', 'No [cite:made-up].'],
  },
};

test('each message is searched for, and its answer cites only what it was shown', () => {
  const { events } = rehearse(desk, chat);
  expect(repliesIn(events)).toEqual([['Hi'], ['Yes.', 'b.md'], ['Also.', 'c.md'], ['No.']]);
  expect(callsIn(events)).toMatchObject([
    { args: { query: 'Refund?', bases: ['policies'], limit: 5 } },
    { system: expect.stringMatching(/About a\..*# Citing passages/s) },
    { args: { query: 'x'.repeat(2000) } },
    {},
    {},
    { system: expect.not.stringContaining('# Citing passages') },
  ]);
  expect(eventsOf(events, 'noted')[0]?.text).toContain('[cite:nowhere]');
});

test('a resumed run cites what was retrieved before', () => {
  const { events } = rehearse(desk, chat);
  const asked = events.findIndex((event) => event.type === 'call-made' && event.call.kind === 'agent');
  const run = Run.resume(compileFlow(desk), events.slice(0, asked + 1));
  const after = run.feed({ type: 'call-answered', call: 'answer@1.agent.1', answer: { text: 'Yes [cite:a].' } });
  expect(repliesIn(after)).toEqual([['Yes.', 'a.md']]);
});

test('a saved test expects the citations, and replay sees a change of base', () => {
  const { events } = rehearse(desk, chat);
  const saved = testFromRun('Saved', events);
  expect(saved.expect?.cited).toEqual(['b.md', 'c.md']);
  expect(runTest(compileFlow(desk), saved).failures).toEqual([]);
  expect(runTest(compileFlow(desk), { ...saved, expect: { cited: [] } }).failures).toEqual([
    'It should cite nothing, but cites b.md, c.md.',
  ]);
  expect(replayRun(compileFlow(desk), events).verdict).toBe('same');
  expect(replayRun(compileFlow(deskWith({ ...find, knowledge: ['other'] })), events).verdict).not.toBe('same');
});

test("a task's result has no marks, and a message that says a field of it cites what that field did", () => {
  const fields = { reply: { type: 'text' }, aside: { type: 'text' } };
  const flow = sketch({
    find: { ...find, query: 'refunds' },
    write: { type: 'task', context: 'none', instructions: 'Use {{find.passages}}', fields },
    end: { type: 'end', message: 'Well: {{write.reply}}' },
  });
  const write = ['{"reply": "Yes [cite:a].", "aside": "Hm [cite:b]"}'];
  const { events, stm } = rehearse(flow, { replies: { find: [found('a', 'b')], write } });
  expect(stm.write).toEqual({ reply: 'Yes.', aside: 'Hm' });
  expect(eventsOf(events, 'cited')).toMatchObject([{ step: 'write', cited: [passage('a'), passage('b')] }]);
  expect(repliesIn(events)).toEqual([['Well: Yes.', 'a.md']]);
});

test("a sub-agent cites what its delegate's search gave, and nothing that another tool calls a passage", () => {
  const flow = sketch(
    { lead: { type: 'subagent' }, aide: { type: 'subagent' } },
    { 'lead>aide': { routing: { delegate: true } } },
  );
  const agents = flow.agents?.map((agent) => ({ ...agent, knowledge: ['policies'], tools: ['http'] }));
  const replies = {
    lead: [{ delegate: 'aide', task: 'Look' }, 'Yes [cite:a] [cite:b].'],
    aide: [{ tool: 'knowledge', ...found('a') }, { tool: 'http', ...found('b') }, 'It is so [cite:a] [cite:b].'],
  };
  expect(repliesIn(rehearse({ ...flow, agents }, { messages: ['Refund?'], replies }).events)).toEqual([
    ['Yes.', 'a.md'],
  ]);
});

test('a flow with no knowledge keeps text that looks like a mark', () => {
  const { stm } = rehearse(sketch({ write: { type: 'task' } }), { replies: { write: ['Write [cite:@knuth].'] } });
  expect(stm.write).toBe('Write [cite:@knuth].');
});
