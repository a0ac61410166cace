import { applyEdits, FlowShape } from '@signalbox/graph';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editingLinter, errorsOf, lintFlow } from './lint-flow.ts';
import { ownersToLint } from './passes.ts';
import { isError } from './problem.ts';
import { randomFlow } from './proofs/testing/random-flow.ts';
import { checking } from './testing/sketch.ts';

const CHECKS = ['stm.k', 'stm.kk', "'##D##' in stm.k", 'stm.f.n > 1', 'previous.n', 'input.amount > 1', 'stm.m =', ''];

function randomEdit(pick, { steps, connections }) {
  const [step, other] = [pick(steps), pick(steps)];
  const connection = pick([...connections, { id: 'gone' }]);
  const when = pick([undefined, ...CHECKS.map((expression) => ({ expression }))]);
  const change = ({ id }, place, value) => ({ type: 'change', id, place, value });
  return pick([
    change(connection, ['when'], when),
    change(connection, ['back', 'when'], when),
    change(connection, [pick(['from', 'to'])], step.id),
    change(connection, ['routing', pick(['transfer', 'delegate'])], pick([true, false])),
    change(step, ['when'], when),
    change(step, ['name'], pick(['k', 'Say ##D##', undefined])),
    change(step, ['position'], { x: pick([0, 40]), y: 0 }),
    change(step, ['output'], pick(['k', 'f', undefined])),
    change(step, ['markers'], pick([['##D##'], undefined])),
    change(step, ['type'], pick(['task', 'join', 'trigger', 'end'])),
    change(step, ['id'], other.id),
    { type: 'changeAgent', id: 'clerk', place: ['instructions'], value: pick(['Say ##A## or ##D##', 'Help']) },
    { type: 'changeFlow', place: ['inputs', 'amount', 'type'], value: pick(['text', 'number']) },
    { type: 'addConnection', connection: { id: `${step.id}>${other.id}`, from: step.id, to: other.id, when } },
    { type: 'remove', ids: [connection.id] },
    { type: 'reorder', id: step.id, before: other.id },
    { type: 'reorder', id: connection.id },
  ]);
}

const factsOf = (shape, { connections }) => ({
  ranked: shape.ranked.map(({ step }) => step),
  loopBacks: connections.map(({ id }) => shape.isLoopBack(id)),
  nodes: shape.nodes.map((node) => [
    node.rank,
    node.reachable,
    node.onLoop,
    node.incoming.map(({ loopsBack }) => loopsBack),
    shape.nodes.map((other) => [shape.isUpstream(other, node), shape.earlierThan(node).has(other.index)]),
  ]),
});

test('after any edits, what is reused gives the shape and the problems that starting afresh does', () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
    const pick = (options) => options[numbers.next().value % options.length];
    const lint = editingLinter();
    let flow = randomFlow(pick, pick([true, false]));
    let shape = new FlowShape(flow);
    for (let edits = 0; edits < 20; edits++) {
      expect(JSON.stringify(lint(flow, shape))).toBe(JSON.stringify(lintFlow(flow)));
      expect(JSON.stringify(errorsOf(flow))).toBe(JSON.stringify(lintFlow(flow).filter(isError)));
      expect(JSON.stringify(factsOf(shape, flow))).toBe(JSON.stringify(factsOf(new FlowShape(flow), flow)));
      flow = applyEdits(flow, [randomEdit(pick, flow)]);
      shape = new FlowShape(flow, undefined, shape);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test('a keystroke in a condition has only its own connection linted again', () => {
  const flow = checking('stm.a');
  const typed = applyEdits(flow, [{ type: 'change', id: 'a>b', place: ['when', 'expression'], value: 'stm.aa' }]);
  const earlier = { flow, shape: new FlowShape(flow), problems: lintFlow(flow) };
  expect(ownersToLint(earlier, typed, new FlowShape(typed))).toEqual([typed.connections[0]]);
});

test("a keystroke in a step's name has only that step linted again", () => {
  const flow = checking('stm.a');
  const typed = applyEdits(flow, [{ type: 'change', id: 'a', place: ['name'], value: 'Ask' }]);
  const earlier = { flow, shape: new FlowShape(flow), problems: lintFlow(flow) };
  expect(ownersToLint(earlier, typed, new FlowShape(typed))).toEqual([typed.steps.find(({ id }) => id === 'a')]);
});

test('a sound condition is linted again when an agent stops asking for its marker', () => {
  const lint = editingLinter();
  const flow = checking("'##D##' in stm.a", { agent: 'clerk' });
  const rulesWith = (instructions) => {
    const edited = { ...flow, agents: [{ id: 'clerk', instructions }] };
    return lint(edited, new FlowShape(edited)).map(({ rule }) => rule);
  };
  expect(rulesWith('Say ##D##')).not.toContain('unknown-marker');
  expect(rulesWith('Help')).toContain('unknown-marker');
});
