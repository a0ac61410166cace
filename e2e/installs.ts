// Installs Signalbox outside the checkout, from its tarball and from git, and uses each. Git gives the last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { bodyOf, PASSWORD, spawnSignalbox, Visitors } from '@signalbox/api/testing';
import type { FlowList } from '@signalbox/contracts/flows';
import { findChromium } from './harness/browsers.ts';

const root = new URL('..', import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), 'signalbox-installs-'));
// A user's shell has none of what our own scripts hand down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(SIGNALBOX_|npm_(package|lifecycle|config_user_agent))/.test(name)),
);
const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8' });

const FLOW = {
  formatVersion: 1,
  name: 'Sum',
  steps: [{ id: 'answer', type: 'code', code: 'const main = () => 6 * 7' }],
};
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 50]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 35>> stream
BT /F 12 Tf 10 20 Td (Refund) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

async function useTheProduct(url: string): Promise<void> {
  const visitors = new Visitors();
  visitors.url = url;
  const admin = await visitors.as('admin');
  const { flows } = await bodyOf(admin.get<FlowList>('/api/flows'));
  const example = flows.find(({ slug }) => slug === 'contract-risk');
  assert.ok(example, 'The examples are there');
  const { draft } = await bodyOf(admin.get(`/api/flows/${example.id}`));
  const { id } = await bodyOf(
    admin.post(`/api/flows/${example.id}/previews`, { mode: 'rehearsal', script: draft.tests[0] }),
  );
  assert.equal((await bodyOf(admin.get(`/api/runs/${id}?wait=60`))).status, 'completed');
  await bodyOf(admin.post('/api/knowledge', { slug: 'terms', name: 'Terms' }));
  await bodyOf(admin.post('/api/knowledge/terms/files?name=terms.pdf', new Blob([PDF], { type: 'application/pdf' })));

  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(`${url}/flows/${example.id}/runs/${id}`);
    await page.getByLabel('E-mail').fill(admin.person.email);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('log', { name: 'Live feed' }).filter({ hasText: 'Skipped File it' }).waitFor();
  } finally {
    await browser.close();
  }
}

async function installAndUse(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  const started = performance.now();
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const seconds = Math.round((performance.now() - started) / 1000);

  const program = join(folder, 'node_modules/.bin/signalbox');
  writeFileSync(join(folder, 'flow.json'), JSON.stringify(FLOW));
  assert.equal(JSON.parse(run(folder, program, 'run', 'flow.json', '--json')).stm.answer, 42);
  const server = spawnSignalbox(
    ['serve'],
    { PORT: '0', DATABASE_URL: '', SIGNALBOX_DATA: join(folder, 'data') },
    program,
  );
  try {
    await useTheProduct(await server.ready);
  } finally {
    await server.stop();
  }
  console.log(`From ${name}: installed in ${seconds} s, and both run and serve work.`);
}

try {
  run(fileURLToPath(root), 'npm', 'pack', '--silent', '--pack-destination', scratch);
  await installAndUse('tarball', join(scratch, String(readdirSync(scratch)[0])));
  await installAndUse('git', `git+${root}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
