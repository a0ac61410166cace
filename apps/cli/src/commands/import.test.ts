import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check, code, difyFile, end, ifElse, start } from '@signalbox/dify/testing';
import { readFlow } from '@signalbox/graph';
import { afterAll, expect, test, vi } from 'vitest';
import { importCommand } from './import.ts';
import { lintCommand } from './lint.ts';

const folder = mkdtempSync(join(tmpdir(), 'signalbox-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function printedBy(command) {
  let printed = '';
  const keep = (piece) => {
    printed += piece;
    return true;
  };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(keep),
    vi.spyOn(process.stdout, 'write').mockImplementation(keep),
  ];
  try {
    await command();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return printed;
}

const text = difyFile(
  {
    go: start({ n: 'number' }),
    n17: { ...ifElse({ a: check('go.n', '>', '5'), b: check('go.n', '>', '50') }), title: 'How many?' },
    py: code({ v: 'string' }),
    out: end({ v: 'py.v' }),
  },
  'go>n17:a>py>out n17:b>py',
);
const app = saved('app.yml', text);
const line = text.split('\n').findIndex((each) => each.includes('How many?'));

test('import writes the flow, and replaces a file only when told to', async () => {
  const out = join(folder, 'flow.json');
  expect(await printedBy(() => importCommand(app, { out }))).toMatch(
    /Left for you to do\n {2}py \(line \d+\): It is Python.*1 placeholder/s,
  );
  expect(readFlow(readFileSync(out, 'utf8')).name).toBe('Test app');
  writeFileSync(out, 'mine');
  expect(() => importCommand(app, { out })).toThrow('exists already');
  expect(readFileSync(out, 'utf8')).toBe('mine');
  expect(JSON.parse(await printedBy(() => importCommand(app, { out, force: true, json: true }))).placeholders).toEqual([
    'py',
  ]);
  expect(() => importCommand(out, { out: join(folder, 'again.yaml') })).toThrow('not a Dify app');
});

test("lint names a Dify app's nodes and lines, and takes Python for no fault", async () => {
  expect(await printedBy(() => lintCommand([app], {}))).toContain(`warning  How many? (line ${line}): "Case 2"`);
  const { problems } = JSON.parse(await printedBy(() => lintCommand([app], { json: true })));
  expect(problems).toContainEqual(expect.objectContaining({ rule: 'shadowed', at: 'n17', title: 'How many?', line }));
  expect(problems).toContainEqual(expect.objectContaining({ rule: 'placeholder', severity: 'hint', at: 'py' }));
  const { runs } = JSON.parse(await printedBy(() => lintCommand([app], { sarif: true })));
  expect(runs[0].results.find(({ ruleId }) => ruleId === 'shadowed').locations).toMatchObject([
    { physicalLocation: { region: { startLine: line } }, logicalLocations: [{ name: 'How many?' }] },
  ]);
});

test('the imported flow has the error', async () => {
  const out = join(folder, 'linted.yaml');
  await printedBy(() => importCommand(app, { out }));
  const { problems } = JSON.parse(await printedBy(() => lintCommand([out], { json: true })));
  expect(problems).toContainEqual(expect.objectContaining({ rule: 'placeholder', severity: 'error' }));
  expect(process.exitCode).toBe(1);
  process.exitCode = undefined;
});

test("both refuse another tool's file by name", async () => {
  const n8n = saved('n8n.json', '{"nodes": [], "connections": {}}');
  expect(() => importCommand(n8n, { out: join(folder, 'n8n.yaml') })).toThrow('from n8n');
  await expect(lintCommand([n8n], {})).rejects.toThrow('from n8n');
});

test('a command that takes only flows says how to convert an app', () => {
  expect(() => readFlow(text)).toThrow('signalbox import');
});
