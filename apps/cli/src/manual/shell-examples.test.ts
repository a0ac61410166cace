import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import {
  bodyOf,
  createInstallation,
  findPostgres,
  spawnSignalbox,
  startPostgres,
  Visitors,
} from '@signalbox/api/testing';
import { readFlow } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const root = fileURLToPath(new URL('../../../../', import.meta.url));
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const exampleFlow = (name: string) => readFlow(read(`examples/${name}.yaml`));
const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync(join(root, 'docs')).map((file) => `docs/${file}`)].filter(
  (path) => path.endsWith('.md'),
);

/** A `json` or `text` block straight after an `sh` block is what it prints. */
const SHELL_BLOCK = /^```sh\n(?<lines>.*?)^```\n(?:\n```(?<format>json|text)\n(?<shown>.*?)^```)?/gms;
const blocks = pages
  .flatMap((page) => [...read(page).matchAll(SHELL_BLOCK)].map(({ groups }) => ({ page, ...groups })))
  // These are the project's own build and checks.
  .filter(({ lines }) => !lines.startsWith('npm '));

const folder = mkdtempSync(join(tmpdir(), 'signalbox-manual-'));
symlinkSync(join(root, 'examples'), join(folder, 'examples'));
const installation = await createInstallation(null);
const model = await startModelServer(({ body }) =>
  JSON.stringify(body).includes('data:application/pdf') ? '{"total": 120}' : 'Liability has no cap. ##RISK_HIGH##',
);
const server = spawnSignalbox(['serve'], { ...installation.env, OPENAI_BASE_URL: model.url });
const visitors = new Visitors();
visitors.url = await server.ready;
const admin = await visitors.as('admin');
const { key: API_KEY } = await bodyOf(admin.post('/api/keys', { name: 'Manual' }));

afterAll(async () => {
  await Promise.all([server.stop(), model.close()]);
  await installation.remove();
  rmSync(folder, { recursive: true });
});

/** In the manual, "…" stands for any text. */
function like(shown: string): unknown {
  const parts = shown.split('…').map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return expect.stringMatching(new RegExp(`^${parts.join('.*')}$`, 's'));
}

const ran = new Set();

/** Runs the one block that holds `words`, as it is written, and compares what it prints with what is shown. */
async function follow(words: string, variables = {}): Promise<string> {
  const [block, ...others] = blocks.filter(({ lines }) => lines.includes(words));
  expect(others).toEqual([]);
  const { lines, format, shown } = block;
  expect(lines, 'an example may call only the server of this test').not.toMatch(
    /:\/\/|curl (?!(-X \w+ )?"\$SIGNALBOX\/)/,
  );
  const program = `signalbox() { "${process.execPath}" "${root}apps/cli/dist/signalbox.js" "$@"; }`;
  const { stdout } = await promisify(execFile)('sh', ['-ec', `${program}\n${lines}`], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...installation.env, SIGNALBOX: visitors.url, API_KEY, ...variables },
  });
  const loosely = (_: string, value: unknown) => (typeof value === 'string' ? like(value) : value);
  if (format === 'json') expect(JSON.parse(stdout)).toMatchObject(JSON.parse(shown, loosely));
  if (format === 'text') expect(stdout).toEqual(like(shown));
  ran.add(block);
  return stdout;
}

test('a flow file runs on the script that is shown', async () => {
  writeFileSync(join(folder, 'high-risk.yaml'), /^```yaml\n(.*?)^```/ms.exec(read('docs/command-line.md'))[1]);
  await follow('signalbox run');
});

test('a flow is scored on the data set that is shown', async () => {
  writeFileSync(join(folder, 'contracts.csv'), /^```csv\n(.*?)^```/ms.exec(read('docs/command-line.md'))[1]);
  await follow('signalbox eval', { OPENAI_BASE_URL: model.url });
});

test('flow files are checked as in CI', async () => {
  cpSync(join(root, 'examples/refund-policy.yaml'), join(folder, 'flows/refund-policy.yaml'));
  await follow('signalbox lint');
  expect(JSON.parse(readFileSync(join(folder, 'signalbox.sarif'), 'utf8')).version).toBe('2.1.0');
  expect(readFileSync(join(folder, 'signalbox.xml'), 'utf8')).toContain('600 USD is denied');
});

test('flows are pulled, and pushing them back changes nothing', async () => {
  rmSync(join(folder, 'flows'), { recursive: true, force: true });
  await visitors.publish({ ...exampleFlow('contract-risk'), name: 'Pulled' });
  const { key } = await bodyOf(admin.post('/api/keys', { name: 'Pipeline', scopes: ['deploy'] }));
  const printed = await follow('signalbox pull', { SIGNALBOX_URL: visitors.url, SIGNALBOX_KEY: key });
  expect(printed).toContain('Nothing to change');
});

test('a key starts a run, and a bad request is refused', async () => {
  const { id: FLOW_ID } = await visitors.publish(exampleFlow('contract-risk'));
  await follow('contract-4711', { FLOW_ID });
  await follow('/runs"', { FLOW_ID });
  await follow('/api/runs?search');
});

test('a key uploads a file for a run', async () => {
  writeFileSync(join(folder, 'march.pdf'), '%PDF-1.7');
  const { id: FLOW_ID } = await visitors.publish(readFlow(/^```yaml\n(.*?)^```/ms.exec(read('docs/files.md'))[1]));
  await follow('/api/files', { FLOW_ID });
});

test('a webhook starts a run', async () => {
  const { id: FLOW_ID } = await visitors.publish({
    formatVersion: 1,
    name: 'Orders',
    steps: [
      { id: 'paid', type: 'trigger', kind: 'webhook' },
      { id: 'thank', type: 'end', message: 'Order {{input.order.id}}' },
    ],
  });
  const { secret } = await bodyOf(admin.post(`/api/flows/${FLOW_ID}/webhook-secret`, { step: 'paid' }));
  expect(await follow('/api/hooks/', { FLOW_ID, STEP_ID: 'paid', SECRET: secret })).toContain('Order 1042');
});

test('a key starts a chat', async () => {
  await follow('/chats', { FLOW_ID: (await visitors.publish(exampleFlow('order-status-line'))).id });
});

test('an agent asks for a decision', async () => {
  await visitors.publish(exampleFlow('refund-policy'), { activate: true });
  const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'support', name: 'Support' }));
  await follow('/api/decisions', { AGENT_KEY: key });
});

test('a password is reset', async () => {
  await server.stop();
  await follow('signalbox reset-password');
});

test.skipIf(!findPostgres())('an embedded installation moves to a Postgres server', async () => {
  await server.stop();
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  expect(await follow('signalbox backup', { NEW_DATABASE_URL: postgres.url })).toContain('Restored signalbox.gz');
});

test.skipIf(!findPostgres())('no shell example was left out above', () => {
  expect(blocks.filter((block) => !ran.has(block))).toEqual([]);
});

test('every npm script that the manual names is there', () => {
  const named = pages.flatMap((page) => [...read(page).matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name));
  expect(Object.keys(JSON.parse(read('package.json')).scripts)).toEqual(expect.arrayContaining(named));
});
