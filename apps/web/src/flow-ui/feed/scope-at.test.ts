import { compileFlow, runScript } from '@signalbox/engine';
import { FlowShape } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { traceOf, untimed } from '../runs/trace.ts';
import { scopeAt } from './scope-at.ts';

const counting = (delayMs) => [1, 2, 3].map((result) => ({ result, delayMs }));

/** Actions that each give the number of their visit, and are sent all that they see. */
function shownAndSent(delays, wires, reader) {
  const ids = Object.keys(delays);
  const args = Object.fromEntries(ids.map((id) => [id, `{{${id}?}}`]));
  const flow = sketch(Object.fromEntries(ids.map((id) => [id, { type: 'action', tool: 'look', args }])), wires);
  const replies = Object.fromEntries(ids.map((id) => [id, counting(delays[id])]));
  const trace = traceOf(untimed(runScript(compileFlow(flow), { replies })));
  const shape = new FlowShape(flow);
  const { stm } = scopeAt(trace, shape, { node: shape.node(reader), moment: 'entering' });
  return [Object.fromEntries(ids.map((id) => [id, stm.get(id) ?? ''])), trace.latest.get(reader).finished.args];
}

test.each([
  [
    'a writer whose branch was then skipped',
    { go: 0, score: 0, skipped: 0, reader: 0 },
    { 'go>score': null, 'score>skipped': 'false', 'skipped>reader': null, 'go>reader': null },
    { score: 1 },
  ],
  [
    'a quicker parallel branch in a loop, from the round before',
    { top: 0, quick: 0, slow: 9, reader: 0, tail: 0 },
    {
      'top>quick': null,
      'top>slow': null,
      'slow>reader': null,
      'quick>tail': null,
      'reader>tail': null,
      'tail>top': { maxRepeats: 1 },
    },
    { top: 2, quick: 1, reader: 1 },
  ],
  [
    'a loop that went on while the branch that left it was at work',
    { top: 0, slow: 9, reader: 0 },
    { 'top>top': { maxRepeats: 2 }, 'top>slow': 'stm.top == 1', 'slow>reader': null },
    { top: 1 },
  ],
])('the page shows what the step saw of %s', (_, delays, wires, seen) => {
  const [shown, sent] = shownAndSent(delays, wires, 'reader');
  expect(shown).toEqual(sent);
  expect(shown).toMatchObject(seen);
});

test("a sub-agent's conditions see its helper's answer", () => {
  const agent = { type: 'subagent' };
  const flow = sketch({ boss: agent, helper: agent }, { 'boss>helper': { routing: { delegate: true } } });
  const replies = { boss: [{ delegate: 'helper', task: 'Look' }, 'Whole'], helper: ['Part'] };
  const trace = traceOf(untimed(runScript(compileFlow(flow), { replies })));
  const shape = new FlowShape(flow);
  expect(scopeAt(trace, shape, { node: shape.node('boss'), moment: 'leaving' }).stm.get('helper')).toBe('Part');
});
