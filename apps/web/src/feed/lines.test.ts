import { compileFlow, runScript } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { linesOf } from './lines.ts';
import { namesOf } from './names.ts';
import { traceOf, untimed } from './trace.ts';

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
