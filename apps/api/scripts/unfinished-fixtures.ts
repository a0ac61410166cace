// Kills a built release in the middle of its runs, and keeps its data folder and a backup, which later versions must go on from.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, constants } from 'node:zlib';
import { create } from 'tar';
import { installedPath } from '../src/installed-path.ts';
import { bodyOf } from '../src/testing/client.ts';
import { FIXTURE_SECRET } from '../src/testing/compatibility/furnish.ts';
import { unfinishedRuns as of010 } from '../src/testing/compatibility/unfinished/0.1.0.ts';
import { unfinishedRuns as of020 } from '../src/testing/compatibility/unfinished/0.2.0.ts';
import type { UnfinishedRuns } from '../src/testing/compatibility/unfinished/flows.ts';
import { startOutside } from '../src/testing/compatibility/unfinished/outside.ts';
import { spawnSignalbox } from '../src/testing/process.ts';
import { Visitors } from '../src/testing/visitors.ts';

const RUNS_BY_RELEASE: Record<string, UnfinishedRuns> = { '0.1.0': of010, '0.2.0': of020 };

const checkout = resolve(process.argv[2] ?? installedPath('.'));
const { version, bin } = (await import(join(checkout, 'package.json'), { with: { type: 'json' } })).default;
const unfinishedRuns = RUNS_BY_RELEASE[version];
if (!unfinishedRuns) throw new Error(`Say in src/testing/compatibility/unfinished which runs ${version} leaves`);
const program = join(checkout, bin.signalbox);
const folder = installedPath(`fixtures/${version}/unfinished`);
const data = await mkdtemp(join(tmpdir(), 'signalbox-'));
const outside = await startOutside();
const env = {
  ...outside.env,
  PORT: '0',
  SIGNALBOX_DATA: data,
  SIGNALBOX_SECRET: FIXTURE_SECRET,
  SIGNALBOX_EXAMPLES: 'false',
};

const server = spawnSignalbox(['serve'], env, program);
const visitors = Object.assign(new Visitors(), { url: await server.ready });
const admin = await visitors.as('admin');
const unfinished = await unfinishedRuns(visitors, outside.service.url);
outside.gate.close();
const runs: Record<string, string> = {};
for (const [name, { flow, input, messages, hangs }] of Object.entries(unfinished)) {
  const path = `/api/flows/${(await visitors.publish(flow)).id}`;
  const held = outside.gate.waiting;
  const { id } = await bodyOf(
    admin.post(messages ? `${path}/chats` : `${path}/runs?wait=${hangs ? 0 : 30}`, { input }),
  );
  for (const text of messages ?? []) await outside.say(admin, id, text);
  while (hangs && outside.gate.waiting === held) await sleep(50);
  runs[name] = id;
}
await server.stop('SIGKILL');
await outside.close();

await mkdir(folder, { recursive: true });
await writeFile(join(folder, 'runs.json'), `${JSON.stringify({ service: outside.service.host, runs }, null, 2)}\n`);
const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };
const archive = await create({ cwd: data, portable: true }, ['postgres']).concat();
await writeFile(join(folder, 'data.tar.br'), brotliCompressSync(archive, brotli));
const backup = spawnSignalbox(['backup', join(folder, 'database.gz')], env, program);
if ((await backup.exited) !== 0) throw new Error(backup.output());
await rm(data, { recursive: true });
console.log(`Wrote ${folder}`);
