import { UnreadableError, writeYaml } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { importDifyApp } from './import-app.ts';
import { difyFile, imported, jinja, llm, problemsOf, start } from './testing/apps.ts';

test.each([
  ['from n8n', { nodes: [{ type: 'n8n-nodes-base.set' }], connections: {} }],
  ['from Flowise', { nodes: [{ data: { baseClasses: [] } }], edges: [] }],
  ['from Langflow', { data: { nodes: [], edges: [] } }],
  ['from Make', { flow: [{ module: 'http:ActionSendData' }] }],
  ['from Node-RED', [{ type: 'inject', wires: [] }]],
  ['knowledge pipeline', { kind: 'rag_pipeline' }],
  ['the mode "channel"', { app: { mode: 'channel' } }],
  ['workflow.graph', { app: { mode: 'workflow' }, workflow: {} }],
  ['no start node', { app: { mode: 'workflow' }, workflow: { graph: { nodes: [] } } }],
  [
    'at most 2,000 nodes',
    { app: { mode: 'workflow' }, workflow: { graph: { nodes: Array(2001).fill({ id: 1, data: {} }) } } },
  ],
])('refuses a file, saying %s', (words, data) => {
  const read = () => importDifyApp(JSON.stringify(data));
  expect(read).toThrow(UnreadableError);
  expect(read).toThrow(words);
});

test('gives nothing for a flow, whatever else that holds', () => {
  expect(importDifyApp(writeYaml({ formatVersion: 1, name: 'A', steps: [], app: { mode: 'chat' } }))).toBeUndefined();
});

test('refuses a body that is inside itself', () => {
  expect(() => imported({ go: start(), a: { type: 'loop', in: 'a' } }, '')).toThrow('inside itself');
});

test("each step knows its node's line, and keeps its place and its notes", () => {
  const root = {
    children: [
      { type: 'paragraph', children: [{ text: 'Read ' }, { url: 'https://a.example', children: [{ text: 'this' }] }] },
    ],
  };
  const text = difyFile(
    { go: start(), 17: { ...llm('x'), title: 'Ask 问' }, n: { type: '', text: JSON.stringify({ root }) } },
    'go>17',
  ).replace(/^( +)id: '?n'?$/m, '$&\n$1type: custom-note');
  const { flow, origins } = importDifyApp(text);
  const origin = origins.get('ask_问');
  expect(origin).toMatchObject({ node: '17', title: 'Ask 问', kind: 'llm' });
  expect(text.split('\n').slice(origin.line - 1, origin.line + 1)).toEqual([
    '      - data:',
    '          title: Ask 问',
  ]);
  expect(flow.steps.map(({ position }) => position.x)).toEqual([345, 0]);
  expect(flow.notes).toMatchObject([{ text: 'Read this (https://a.example)', position: { x: 690 } }]);
});

test('titles that clash with each other or with a root get ids of their own', () => {
  const titled = (title, read) => ({ ...jinja('{{ v }}', { v: read }), title });
  const app = imported(
    {
      go: start({ v: 'paragraph' }),
      a: titled('input', 'go.v'),
      b: titled('input', 'a.output'),
      c: titled('🙂', 'b.output'),
    },
    'go>a>b>c',
  );
  expect(app.flow.steps.map(({ id }) => id)).toEqual(['go', 'input_2', 'input_3', 'template_transform']);
  expect(problemsOf(app)).toEqual([]);
});

test('a node with faulty settings becomes a placeholder that says why', () => {
  const { report } = imported({ go: start(), ask: { type: 'llm', prompt_template: 5 } }, 'go>ask');
  expect(report.left).toMatchObject([{ node: 'ask', message: expect.stringContaining('prompt_template') }]);
});
