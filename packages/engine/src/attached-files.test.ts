import { expect, test } from 'vitest';
import { compileFlow } from './compile/compiled-flow.ts';
import { Run } from './machine/run.ts';
import { eventsOf } from './reports/exchanges.ts';
import { scriptFromRun } from './scripts/from-run.ts';
import { runScript } from './scripts/run-script.ts';

const photo = (name: string) => ({ name, type: 'image/png', size: 10 });
const asksFor = (id: string) => ({
  id,
  type: 'prompt',
  agent: 'agent',
  greeting: id,
  extract: { [id]: { type: 'file' } },
});
const flowOf = (steps: object[], connections: object[] = []) =>
  compileFlow({
    formatVersion: 1,
    name: 'Chat',
    settings: { attachments: true },
    agents: [{ id: 'agent' }],
    steps,
    connections,
  });

const bothSides = flowOf(
  [asksFor('front'), asksFor('rear'), { id: 'bye', type: 'end', message: '{{front.name}} {{rear.name}}' }],
  [
    { id: 'a', from: 'front', to: 'rear', when: { expression: 'exists(stm.front)' } },
    { id: 'b', from: 'rear', to: 'bye', when: { expression: 'exists(stm.rear)' } },
  ],
);
const messages = [
  { text: '', file: photo('1.png') },
  { text: 'And this', file: photo('2.png') },
];

test('each file fills one variable, also when the run is played from its script', () => {
  const events = runScript(bothSides, { messages });
  expect(eventsOf(events, 'said').at(-1)?.text).toBe('1.png 2.png');
  expect(scriptFromRun(events).messages).toEqual(messages);
});

test('a resumed run has the files of its log', () => {
  const run = Run.resume(bothSides, runScript(bothSides, { messages: messages.slice(0, 1) }));
  run.feed({ type: 'message-sent', ...messages[1] });
  const events = run.feed({ type: 'call-answered', call: run.pendingCalls()[0]?.id, answer: { values: {} } });
  expect(eventsOf(events, 'said').at(-1)?.text).toBe('1.png 2.png');
});

test('an agent sees the files that a model takes, until a turn fails', () => {
  const events = runScript(flowOf([{ id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hi' }]), {
    messages: [{ text: '', file: { name: 'a.zip', type: 'application/zip', size: 1 } }, ...messages, 'Hello?'],
    replies: { talk: ['One', 'Two', { error: 'Not an image', final: true }, 'Four'] },
  });
  const asked = eventsOf(events, 'call-made').map(({ call }) => call.messages);
  expect(asked.map((all) => all.flatMap(({ files = [] }) => files.map(({ name }) => name)))).toEqual([
    [],
    ['1.png'],
    ['1.png', '2.png'],
    [],
  ]);
  expect(asked[0].at(-1).text).toBe('(Attached: "a.zip", whose content you cannot see)');
});
