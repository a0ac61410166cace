import assert from 'node:assert/strict';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { compileFlow, resultAfter, runScriptInSlices, toTheEnd } from '@signalbox/engine';
import { nodeSandbox } from '@signalbox/sandbox/node';
import { DEFAULT_LIMITS } from '@signalbox/sandbox/sandbox';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { report, typicalMilliseconds } from '../timing.ts';

const code = 'function main({ lines }) { return { total: lines.reduce((sum, l) => sum + l.qty * l.cents, 0) }; }';
const input = { lines: Array.from({ length: 10 }, (_, n) => ({ qty: 2, cents: n })) };

/** A whole run of one step: its templates, the trip to the thread and back, its fields and its events. */
function signalbox(): () => Promise<unknown> {
  const fields = { total: { type: 'number', required: true } } as const;
  const compiled = compileFlow({
    formatVersion: 1,
    name: 'Total',
    steps: [{ id: 'total', type: 'code', inputs: { lines: '{{input.lines}}' }, code, fields }],
  });
  const sandbox = nodeSandbox(DEFAULT_LIMITS);
  return async () => resultAfter(await toTheEnd(runScriptInSlices(compiled, { input }, sandbox.run)));
}

/** The least that keeps one call from the next: a fresh runtime, in this thread, with no limits. */
async function bare(): Promise<() => unknown> {
  const quickJs = await newQuickJSWASMModuleFromVariant(variant);
  return () => quickJs.evalCode(`${code}\nmain(${JSON.stringify(input)})`);
}

const call = process.argv[2] === 'bare' ? await bare() : signalbox();
assert.deepEqual(await call(), { total: 90 });
report((await typicalMilliseconds(call)) * 1000);
