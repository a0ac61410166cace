import { compileFlow, pathOf, runScript } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, found, sketch } from '../testing/sketch.ts';

const prompt = { type: 'prompt', greeting: 'Hello' };
const asked = { when: { question: 'Is it about a bill?' } };
const billing = (wire = asked) => sketch({ greet: prompt, bill: prompt }, { 'greet>bill': wire });

test.each([
  [0, 'greet'],
  [1, 'goodbye'],
])('a prompt with no way on is reported, and fix %i leads on to %s', (choice, next) => {
  expect(lintFlow(billing())).toMatchObject([{ rule: 'dead-end', severity: 'warning', at: 'bill' }]);
  const mended = fixed('dead-end', billing(), choice);
  expect(lintFlow(mended)).toEqual([]);
  const script = {
    messages: ['A bill', 'Thanks'],
    replies: { 'greet>bill': [true], bill: [{ text: 'OK', done: true }] },
  };
  expect(pathOf(runScript(compileFlow(mended), script)).ran).toEqual(['greet', 'bill', next]);
});

test('a backward path with a condition is a way on, and a lone prompt needs none', () => {
  expect(found('dead-end', billing({ ...asked, back: asked }))).toEqual([]);
  expect(found('dead-end', sketch({ go: { type: 'trigger' }, chat: prompt }, { 'go>chat': null }))).toEqual([]);
});
