import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFlow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { afterAll, expect, test } from 'vitest';

const BIN = fileURLToPath(new URL('../../dist/signalbox.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'signalbox-eval-'));
const shop = await startHttpServer(() => ({ body: 'Paid' }));
const model = await startModelServer(({ last, lastRole, functions }) => {
  if (functions.length > 0)
    return lastRole === 'tool' ? last : { calls: [{ name: 'orders_find', args: { id: '007' } }] };
  return last.includes('Read with care') && last.includes('money') ? 'REFUND' : 'OTHER';
});
afterAll(async () => {
  await Promise.all([shop.close(), model.close()]);
  rmSync(folder, { recursive: true });
});

const triage = (instructions: string) =>
  sketch(
    {
      sort: { instructions, markers: ['REFUND', 'OTHER'] },
      pay: { type: 'action', tool: 'http', args: { method: 'POST', url: shop.url } },
    },
    { 'sort>pay': "'REFUND' in stm.sort" },
    { inputs: { text: { type: 'text', required: true } } },
  );
const files = {
  'old.yaml': writeFlow(triage('Sort {{input.text}}'), 'yaml'),
  'new.yaml': writeFlow(triage('Read with care: {{input.text}}'), 'yaml'),
  'agent.yaml': writeFlow(sketch({ ask: {} }, {}, { agents: [{ id: 'clerk', tools: ['orders.find'] }] }), 'yaml'),
  'cases.csv': `text,expected\n${'My money,refund\n'.repeat(6)}Hello,other\n=1+1,refund\nNot labelled yet,\nTotal,8\n`,
  'orders.jsonl':
    '{"q":"Where is 007?","expected":"shipped","recording":[{"tool":"orders.find","args":{"id":"007"},"result":"shipped"}]}',
  'paid.yaml': 'replies: { pay: [{ result: Paid }] }',
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

function evaluate(words: string): Promise<{ exit: unknown; stdout: string; stderr: string }> {
  const env = { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model', SIGNALBOX_ALLOWED_HOSTS: shop.host };
  return new Promise((resolve) =>
    execFile(process.execPath, [BIN, 'eval', ...words.split(' ')], { cwd: folder, env }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test('an estimate, and a refusal, call nothing', async () => {
  const [estimate, refusal] = await Promise.all([
    evaluate('new.yaml cases.csv --estimate'),
    evaluate('new.yaml cases.csv --csv cases.csv'),
  ]);
  expect(estimate.stdout).toMatch(/^Estimate: 8 model calls .* The cost is unknown/);
  expect(refusal).toMatchObject({ exit: 2, stderr: '--csv would write over the data set.\n' });
  expect(model.requests).toEqual([]);
});

test('two prompts are compared, and held to a minimum', async () => {
  const { exit, stdout, stderr } = await evaluate(
    'new.yaml cases.csv --baseline old.yaml --script paid.yaml --price main-model=1000,2000 --min-score 90 --json --csv out.csv',
  );
  expect(exit).toBe(1);
  expect(stderr).toContain('The totals in row 11 were left out.\nNo check applies to 1 row');
  expect(stderr).toMatch(/Estimate: 16 model calls .* about \$.*8 of 8 rows\nThe score is under the minimum of 90%/s);
  expect(JSON.parse(stdout)).toMatchObject({
    ...{ passed: false, score: 0.875 },
    comparison: { better: [0, 1, 2, 3, 4, 5], worse: [], verdict: 'better' },
    variants: [{ summary: { verdicts: { right: 1 } } }, { summary: { cost: 0.096 } }],
  });
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain("8,'=1+1,REFUND,,wrong");
  expect(shop.requests).toEqual([]);
});

test('a tool is called only when allowed, and an agent is offered one that only a server has', async () => {
  const [unanswered, agent] = await Promise.all([
    evaluate('old.yaml cases.csv --baseline new.yaml --fail-if-worse'),
    evaluate('agent.yaml orders.jsonl --contains result --min-score 100'),
  ]);
  expect(unanswered).toMatchObject({ exit: 1, stdout: expect.stringContaining('0 got better and 6 worse') });
  expect([agent.exit, shop.requests]).toEqual([0, []]);
  expect((await evaluate('new.yaml cases.csv --allow-tool http --min-score 87.5')).exit).toBe(0);
  expect(new Set(shop.requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(6);
});
