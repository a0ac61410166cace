import { expect, test } from 'vitest';
import { ReasoningSplitter } from './reasoning-tags.ts';

/** Every size of piece must give the same. */
function split(content: string) {
  const results = new Set<string>();
  for (let size = 1; size <= content.length; size++) {
    const splitter = new ReasoningSplitter();
    for (let at = 0; at < content.length; at += size) splitter.add(content.slice(at, at + size));
    splitter.end();
    results.add(JSON.stringify([splitter.reasoning.trim(), splitter.answer]));
  }
  return [...results].map((result) => JSON.parse(result));
}

test.each([
  ['<think>Not ##PAY##.</think> No.', 'Not ##PAY##.', 'No.'],
  ['\n<thinking>Hm</thinking>\n\nNo.', 'Hm', 'No.'],
  ['<thought>Hm</thought>No.', 'Hm', 'No.'],
  ['[THINK]a[0] < 1[/THINK]No.', 'a[0] < 1', 'No.'],
  ['Not ##PAY##.\n</think>\n\nNo.', 'Not ##PAY##.', 'No.'],
  ['Is it `paid`</think>No.', 'Is it `paid`', 'No.'],
  ['<think>One.</think><think>Two.</think>No.', 'One.Two.', 'No.'],
  ['Well.\n<think>Hm</think>No.', 'Hm', 'Well.\nNo.'],
  ['<think>It ends at `</think>`, later.</think>No.', 'It ends at `</think>`, later.', 'No.'],
  ['Well. <think>Not ##PAY##.</think>No.', 'Not ##PAY##.', 'Well. No.'],
  ['##KEEP##<think>Not ##PAY##.</think>', 'Not ##PAY##.', '##KEEP##'],
  ['<Thought>Hm</Thought>No.', 'Hm', 'No.'],
  ['<reasoning>Hm</reasoning>No.', 'Hm', 'No.'],
  ['Hm</seed:think>No.', 'Hm', 'No.'],
  ['◁think▷Hm◁/think▷No.', 'Hm', 'No.'],
  ['<|channel|>analysis<|message|>Hm<|end|><|start|>assistant<|channel|>final<|message|>No.', 'Hm', 'No.'],
  ['<think>It never ends', 'It never ends', ''],
  ['<think>{"a": 1}?</think>{"a": "</think>"}', '{"a": 1}?', '{"a": "</think>"}'],
])('%j is reasoning and an answer', (content, reasoning, answer) => {
  expect(split(content)).toEqual([[reasoning, answer]]);
});

test.each([
  '1 < 2 [sic] <thin',
  'Wrap it in <think> and </think>.',
  'End with `</think>`.',
  '{"tag": "</think>"}',
  'Yes. <think> is a tag.',
  '{"a": "Yes. <think>Hm</think>"}',
])('%j is all answer', (content) => expect(split(content)).toEqual([['', content]]));
