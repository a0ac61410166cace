import { compileFlow, runScript } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { extendTrace, traceOf, untimed } from '../runs/trace.ts';
import { linesOf } from './lines.ts';
import { namesOf } from './names.ts';

const team = readFlow(`
formatVersion: 1
name: Team
agents: [{ id: agent, name: Agent }]
steps:
  - { id: boss, type: subagent, agent: agent }
  - { id: slow, type: subagent, agent: agent }
  - { id: quick, type: subagent, agent: agent }
  - { id: clerk, type: subagent, agent: agent }
connections:
  - { id: a, from: boss, to: slow, routing: { delegate: true } }
  - { id: b, from: boss, to: quick, routing: { delegate: true } }
  - { id: c, from: slow, to: clerk, routing: { delegate: true } }
`);

test('delegations that interleave each stay together under their caller', () => {
  const events = runScript(compileFlow(team), {
    replies: {
      boss: [
        [
          { delegate: 'slow', task: 'Count' },
          { delegate: 'quick', task: 'Weigh' },
        ],
        'Reported',
      ],
      slow: [{ delegate: 'clerk', task: 'Fetch', delayMs: 10 }, 'Counted'],
      quick: ['Weighed'],
      clerk: ['Fetched'],
    },
  });
  const outline = linesOf(traceOf(untimed(events)), namesOf(team))
    .filter(({ kind }) => kind === 'step' || kind === 'reply')
    .map(({ kind, depth, title, text }) => '  '.repeat(depth) + (kind === 'step' ? title : text));
  expect(outline).toEqual([
    'boss',
    '  Delegated to slow',
    '    Delegated to clerk',
    '    Fetched',
    '  Counted',
    '  Delegated to quick',
    '  Weighed',
    'Reported',
  ]);
});

test('a trace that grows an event at a time is the same as one made at once, and can be worded from any event on', () => {
  const replies = { boss: [{ delegate: 'quick', task: 'Weigh' }, 'Done'], quick: ['Light'] };
  const events = untimed(runScript(compileFlow(team), { replies, messages: ['Hello', 'And again'] }));
  let grown = traceOf([]);
  for (const count of events.keys()) {
    grown = extendTrace(grown, events.slice(0, count + 1));
    expect(grown).toEqual(traceOf(events.slice(0, count + 1)));
  }
});

test('a delegate that passes on its sub-task is not said to transfer the chat', () => {
  const passing = { id: 'd', from: 'quick', to: 'clerk', routing: { transfer: true } };
  const flow = { ...team, connections: [...team.connections, passing] };
  const replies = { boss: [{ delegate: 'quick' }, 'Done'], quick: [{ transfer: 'clerk' }], clerk: ['Light'] };
  const lines = linesOf(traceOf(untimed(runScript(compileFlow(flow), { replies }))), namesOf(flow));
  expect(lines.filter(({ kind, about }) => kind === 'hand-off' && about === 'd')).toMatchObject([
    { title: 'quick passed its sub-task on to clerk' },
  ]);
});
