import { describe, expect, test } from 'vitest';
import { diffFlows } from '../diff/diff-flows.ts';
import { FlowShape } from '../shape/shape.ts';
import { sketch } from '../testing/sketch.ts';
import { applyEdits } from './apply.ts';
import { canWrap, moveToBody, wrapInEach } from './bodies.ts';
import { copyOf, paste } from './copy.ts';
import { renameField } from './rename-field.ts';
import { renameItemKey, renameKey } from './rename-key.ts';
import { renameStep } from './rename-step.ts';

const each = (fields) => ({ type: 'each', over: 'input.list', ...fields });
const flow = sketch(
  {
    fetch: {},
    all: each({ over: 'stm.fetch', collect: '{{b}} {{item}}' }),
    b: { parent: 'all' },
    a: { parent: 'all', instructions: '{{item.id}}' },
    inner: each({ parent: 'all', over: 'stm.item' }),
    deep: { parent: 'inner', instructions: '{{item}} {{a}}' },
    post: {},
    last: {},
  },
  { 'fetch>all': null, 'all>post': null, 'post>last': null, 'b>inner': null, 'inner>a': null },
);
const outline = ({ steps }) => steps.map(({ id, parent }) => (parent ? `${parent}/${id}` : id));
const wires = ({ connections }) => connections.map(({ from, to }) => `${from}>${to}`);
const step = ({ steps }, id) => steps.find((it) => it.id === id);

test('a For each is removed with all that is inside it', () => {
  const after = applyEdits(flow, [{ type: 'remove', ids: ['all'] }]);
  expect([outline(after), wires(after)]).toEqual([['fetch', 'post', 'last'], ['post>last']]);
});

test("a body's start hands over to the step that ran after it", () => {
  const after = applyEdits(flow, [{ type: 'remove', ids: ['b'] }]);
  expect(new FlowShape(after).node('all').body.nodes.map((node) => node.step.id)).toEqual(['inner', 'a']);
});

test('a pasted For each has a body of its own, which reads its own keys and the same item', () => {
  const after = applyEdits(flow, paste(flow, copyOf(flow, ['all'])).edits);
  expect(outline(after).slice(8)).toEqual(['all_2', 'all_2/b_2', 'all_2/a_2', 'all_2/inner_2', 'inner_2/deep_2']);
  expect(step(after, 'all_2').collect).toBe('{{b_2}} {{item}}');
  expect(wires(after)).toContain('b_2>inner_2');
});

test('a step that is copied out of a body goes where it is pasted', () => {
  const copy = copyOf(flow, ['a']);
  expect(outline(applyEdits(flow, paste(flow, copy).edits)).at(-1)).toBe('a_2');
  expect(outline(applyEdits(flow, paste(flow, copy, 'inner').edits)).at(-1)).toBe('inner/a_2');
});

describe('renaming', () => {
  test('a For each keeps its body', () => {
    expect(outline(applyEdits(flow, renameStep(flow, 'inner', 'cells')))).toContain('cells/deep');
  });

  test('a key reaches `over` and `collect`', () => {
    expect(step(applyEdits(flow, renameKey(flow, 'fetch', 'rows')), 'all').over).toBe('stm.rows');
    expect(step(applyEdits(flow, renameKey(flow, 'b', 'kind')), 'all').collect).toBe('{{kind}} {{item}}');
  });

  test("an item's key leaves alone an inner item of that name", () => {
    const after = applyEdits(flow, renameItemKey(flow, 'all', 'as', 'row'));
    expect(step(after, 'all')).toMatchObject({ as: 'row', collect: '{{b}} {{row}}' });
    expect([step(after, 'a').instructions, step(after, 'inner').over]).toEqual(['{{row.id}}', 'stm.row']);
    expect(step(after, 'deep').instructions).toBe('{{item}} {{a}}');
  });

  test('a key leaves alone an item that hides it', () => {
    const hidden = sketch({
      item: {},
      all: each({ over: 'stm.item' }),
      a: { parent: 'all', instructions: '{{item}}' },
    });
    const after = applyEdits(hidden, renameKey(hidden, 'item', 'list'));
    expect([step(after, 'all').over, step(after, 'a').instructions]).toEqual(['stm.list', '{{item}}']);
  });

  test('a field reaches the replies of every item', () => {
    const tests = [{ name: 'One', replies: { 'all/a': ['{"n":1}'], 'all[2]/a': ['{"n":2}'] } }];
    const tested = sketch({ all: each(), a: { parent: 'all', fields: { n: { type: 'number' } } } }, {}, { tests });
    expect(applyEdits(tested, renameField(tested, 'a', 'n', 'm')).tests[0].replies).toEqual({
      'all/a': ['{"m":1}'],
      'all[2]/a': ['{"m":2}'],
    });
  });
});

describe('moving', () => {
  test('a step in closes the line behind it', () => {
    const after = applyEdits(flow, moveToBody(flow, ['post'], 'all'));
    expect(outline(after).at(-1)).toBe('all/post');
    expect(wires(after)).toEqual(['fetch>all', 'all>last', 'b>inner', 'inner>a']);
  });

  test('a step out puts it just after its For each, with its own body', () => {
    const after = applyEdits(flow, moveToBody(flow, ['inner', 'deep']));
    expect(outline(after)).toEqual(['fetch', 'all', 'inner', 'all/b', 'all/a', 'inner/deep', 'post', 'last']);
    expect(wires(after)).toContain('b>a');
  });

  test('nothing goes inside itself, and no trigger goes in at all', () => {
    expect(moveToBody(flow, ['all'], 'inner')).toEqual([]);
    expect(moveToBody(sketch({ go: { type: 'trigger' }, all: each() }), ['go'], 'all')).toEqual([]);
  });
});

describe('wrapping', () => {
  test('a For each takes the place and the connections of the steps', () => {
    const line = sketch({ a: {}, c: {}, b: {}, d: {} }, { 'a>b': 'input.go', 'b>c': null, 'c>d': null, 'b>d': null });
    const after = applyEdits(line, wrapInEach(line, ['c', 'b'], { id: 'all', ...each() }));
    expect(outline(after)).toEqual(['a', 'all', 'all/b', 'all/c', 'd']);
    expect(wires(after)).toEqual(['a>all', 'b>c', 'all>d']);
    expect(after.connections[0].when).toEqual({ expression: 'input.go' });
  });

  test('takes only steps that stand side by side', () => {
    expect([['a', 'b'], ['a', 'post'], ['all', 'a'], []].map((ids) => canWrap(new FlowShape(flow), ids))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

test('a diff tells of a move and of a new start, and not of a frame', () => {
  const texts = (edits) => diffFlows(flow, applyEdits(flow, edits)).map(({ text }) => text);
  expect(texts([{ type: 'change', id: 'all', place: ['frame'], value: { collapsed: true } }])).toEqual([]);
  expect(texts(moveToBody(flow, ['last'], 'inner'))).toContain('"last" was moved into "inner".');
  expect(texts([{ type: 'reorder', id: 'a', before: 'b' }])).toEqual(['Each item now starts at "a", not at "b".']);
  expect(texts([{ type: 'change', id: 'all', place: ['concurrency'], value: 5 }])).toEqual([
    'In the For each step "all", the number of items at once was set to 5.',
  ]);
});
