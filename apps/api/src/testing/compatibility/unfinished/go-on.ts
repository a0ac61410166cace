import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunResult } from '@signalbox/contracts/runs';
import type { HttpRequest } from '@signalbox/providers/testing/http-server';
import { extract } from 'tar';
import { startServer } from '../../../app/server.ts';
import { restore } from '../../../features/operations/restore.ts';
import { installedPath } from '../../../installed-path.ts';
import { connect } from '../../../platform/database/database.ts';
import type { Environment } from '../../../platform/settings/parse-settings.ts';
import { readSettings } from '../../../platform/settings/settings.ts';
import { bodyOf, type Client } from '../../client.ts';
import { createInstallation, postgresUrl } from '../../installation.ts';
import { RunWatcher } from '../../runs.ts';
import { TestServer } from '../../test-server.ts';
import { PASSWORD } from '../../visitors.ts';
import { FIXTURE_SECRET } from '../furnish.ts';
import { type Outside, startOutside } from './outside.ts';

/** Today's server on what a release left. Runs are known by their names in that release's file. */
export interface GoneOn {
  admin: Client;
  outside: Outside;
  runs: Record<string, string>;
  /** What the service has been sent at a path since. */
  sent(path: string): HttpRequest[];
  watch(name: string): RunWatcher;
  decide(name: string, step: string, decision?: string): Promise<RunResult>;
  close(): Promise<unknown>;
}

/** The embedded database opens the data folder as a kill left it, and a Postgres server restores the backup. */
export async function goOnFrom(version: string): Promise<GoneOn> {
  const folder = installedPath(`fixtures/${version}/unfinished`);
  const { service, runs } = JSON.parse(readFileSync(join(folder, 'runs.json'), 'utf8'));
  const outside = await startOutside();
  const installation = await createInstallation();
  const env = { ...installation.env, ...outside.env, SIGNALBOX_SECRET: FIXTURE_SECRET, SIGNALBOX_WORKER_TIMEOUT: '2' };
  await rm(join(env.SIGNALBOX_DATA, 'postgres'), { recursive: true, force: true });
  if (postgresUrl) await restore(env, join(folder, 'database.gz'));
  else await extract({ file: join(folder, 'data.tar.br'), cwd: env.SIGNALBOX_DATA });
  await moveService(env, service, outside.service.host);
  const server = new TestServer(installation, await startServer(env));
  const admin = server.nobody;
  await bodyOf(admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD }));
  const watch = (name: string): RunWatcher => new RunWatcher(admin, { id: runs[name], flowId: '' });

  return {
    admin,
    outside,
    runs,
    watch,
    sent: (path) => outside.service.requests.filter((request) => request.path === `/${path}`),
    async decide(name, step, decision = 'approved') {
      const made = await watch(name).events('call-made');
      const call = made.findLast((event) => event.call.step === step).call.id;
      const { id } = await server.services.db.review.findFirstOrThrow({ where: { runId: runs[name], call } });
      await bodyOf(admin.post(`/api/reviews/${id}/decision`, { decision }));
      return watch(name).atRest();
    },
    close: () => Promise.all([server.stop(), outside.close()]),
  };
}

/** The service is on another port each time. */
async function moveService(env: Environment, from: string, to: string): Promise<void> {
  const { pool, close } = await connect(readSettings(env));
  await pool.query('update run_batches set events = replace(events, $1, $2)', [from, to]);
  await pool.query('update flow_versions set document = replace(document, $1, $2)', [from, to]);
  await close();
}
