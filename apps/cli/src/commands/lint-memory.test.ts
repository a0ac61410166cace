import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { sketch } from '@signalbox/graph/testing';
import { expect, onTestFinished, test } from 'vitest';

const BIN = fileURLToPath(new URL('../../dist/signalbox.js', import.meta.url));

function saved(flow) {
  const folder = mkdtempSync(join(tmpdir(), 'signalbox-lint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'flow.json'), JSON.stringify(flow));
  return join(folder, 'flow.json');
}

test('a reader that leaves early is no failure', async () => {
  const lint = spawn(process.execPath, [BIN, 'lint', saved(sketch({ a: { instructions: '{{b}}'.repeat(10_000) } }))]);
  lint.stdout.once('data', () => lint.stdout.destroy());
  expect(await once(lint, 'close')).toEqual([0, null]);
});

test('285,000 warnings are printed under a 256 MB heap', { timeout: 180_000 }, async () => {
  const rules = { all: Array(1000).fill({ field: 'stm.tye', op: 'exists' }) };
  const expression = `[${Array(1000).fill('stm.tye').join()}]`;
  const checks = [...Array(90).fill({ rules }), ...Array(120).fill({ expression })];
  const steps = {
    type: { instructions: '{{tye}}'.repeat(50_000) },
    ...Object.fromEntries(checks.map((when, at) => [`c${at}`, { type: 'condition', when }])),
  };
  const wires = Object.fromEntries(checks.map((_, at) => [`type>c${at}`, null]));
  const strays = Object.fromEntries(Array.from({ length: 25_000 }, (_, at) => [`stray${at}`, 1]));
  const file = saved(sketch(steps, wires, strays));

  const lint = spawn(process.execPath, ['--max-old-space-size=256', BIN, 'lint', file, '--json']);
  const closed = once(lint, 'close');
  let warnings = 0;
  createInterface(lint.stdout).on('line', (line) => {
    if (line.includes('"rule": "unknown-')) warnings++;
  });
  expect([await closed, warnings]).toEqual([[0, null], 285_000]);
});

test('a Sub-flow is checked against the file beside it, if that can be read', () => {
  const file = saved(sketch({ sub: { type: 'flow', flow: 'price', input: {} } }));
  const rulesWith = (called) => {
    writeFileSync(join(dirname(file), 'price.json'), called);
    const { stdout } = spawnSync(process.execPath, [BIN, 'lint', file, '--json'], { encoding: 'utf8' });
    return JSON.parse(stdout).problems.map(({ rule }) => rule);
  };
  const inputs = { order: { type: 'text', required: true } };
  expect(rulesWith(JSON.stringify(sketch({ a: {} }, {}, { inputs })))).toEqual(['missing-argument']);
  expect(rulesWith('{')).toEqual([]);
});
