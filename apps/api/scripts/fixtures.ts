// Writes what this version makes, which every later one must open. Run it for a release, and never for an older one.
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { startServer } from '../src/app/server.ts';
import { backUp } from '../src/features/operations/backup.ts';
import { installedPath } from '../src/installed-path.ts';
import { feedSchema } from '../src/testing/compatibility/feed-schema.ts';
import { FIXTURE_SECRET, furnish } from '../src/testing/compatibility/furnish.ts';
import { createInstallation } from '../src/testing/installation.ts';
import { TestServer } from '../src/testing/test-server.ts';

const EXAMPLE_OF_EACH_KIND = {
  pipeline: 'contract-risk',
  loop: 'editorial-loop',
  sequence: 'booking-support',
  route: 'booking-support-route',
  conversation: 'order-status-line',
  team: 'triage-team',
  policy: 'refund-policy',
  list: 'morning-digest',
};

const folder = installedPath(`fixtures/${manifest.version}`);
const flows = join(folder, 'flows');
const write = (name: string, data: unknown): Promise<void> =>
  writeFile(join(folder, name), `${JSON.stringify(data)}\n`);

await mkdir(flows, { recursive: true });
for (const [kind, example] of Object.entries(EXAMPLE_OF_EACH_KIND)) {
  await copyFile(installedPath(`examples/${example}.yaml`), join(flows, `${kind}.yaml`));
}

const installation = await createInstallation(null);
const env = { ...installation.env, SIGNALBOX_SECRET: FIXTURE_SECRET };
const server = await startServer(env);
await write('contents.json', await furnish(new TestServer(installation, server), flows));
await write('openapi.json', server.app.swagger());
await write('feed.json', feedSchema());
await server.stop();
await backUp(env, join(folder, 'database.gz'));
await installation.remove();
console.log(`Wrote ${folder}`);
