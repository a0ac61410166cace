import assert from 'node:assert/strict';
import { report, typicalMilliseconds } from '../timing.ts';
import { langGraphChain } from './langgraph-chain.ts';

const length = Number(process.argv[2]);
const graph = langGraphChain(length, async () => 1).compile();
const runOnce = (): Promise<{ stm: object }> => graph.invoke({}, { recursionLimit: length + 2 });

assert.equal(Object.keys((await runOnce()).stm).length, length);
report(((await typicalMilliseconds(runOnce)) * 1000) / length);
