import { setMaxListeners } from 'node:events';
import { Registry } from 'prom-client';
import { operationsRoutes } from '../features/operations/routes.ts';
import { Access } from '../platform/access/access.ts';
import type { App, Context, Duties } from '../platform/context.ts';
import { openDatabase } from '../platform/database/database.ts';
import { createApp, protect } from '../platform/http/app.ts';
import { addressOf, listen } from '../platform/http/listen.ts';
import { describeRoutes } from '../platform/http/openapi.ts';
import { servePage } from '../platform/http/page.ts';
import { Teardown } from '../platform/process/teardown.ts';
import { Notices } from '../platform/pubsub/postgres-channel.ts';
import { readMasterSecret, warnOfAnotherSecret } from '../platform/secrets/master-secret.ts';
import { Secrets } from '../platform/secrets/secrets.ts';
import type { Environment } from '../platform/settings/parse-settings.ts';
import { readSettings } from '../platform/settings/settings.ts';
import { StartupError } from '../platform/settings/startup-error.ts';
import { FEATURES } from './features.ts';

export interface Server {
  url: string;
  app: App;
  context: Context;
  /** Lets the requests and work under way finish, then closes everything. */
  stop(): Promise<void>;
}

/** How long requests under way get to finish when the process stops. */
const DRAIN_MS = 10_000;

export function startServer(env: Environment, duties: Duties = { serves: true, works: true }): Promise<Server> {
  return Teardown.unlessBuilt(async (teardown) => {
    const settings = readSettings(env);
    if (!settings.databaseUrl && !(duties.serves && duties.works)) {
      throw new StartupError(
        'DATABASE_URL must be set to share the work, as the embedded database serves one process.',
      );
    }
    const app = createApp(settings);
    const secrets = new Secrets(await readMasterSecret(settings));
    const database = await openDatabase(settings);
    teardown.add(() => database.close());
    await warnOfAnotherSecret(database.db, secrets, app.log);
    const notices = new Notices(database, app.log);
    teardown.add(() => notices.close());
    await notices.listen();

    const stopper = new AbortController();
    setMaxListeners(0, stopper.signal);
    // The features' own services are filled in by their `setup`.
    const context = {
      duties,
      settings,
      env,
      log: app.log,
      db: database.db,
      database,
      notices,
      secrets,
      access: new Access(notices),
      metrics: new Registry(),
      stopping: stopper.signal,
      publicUrl: () => settings.publicUrl ?? addressOf(app, settings),
    } as Context;

    for (const feature of FEATURES) await feature.setup?.(context);
    await addRoutes(app, context);
    for (const feature of FEATURES) {
      await feature.start?.(context);
      teardown.add(() => feature.stop?.(context));
    }
    teardown.add(() => drain(app));
    teardown.add(() => stopper.abort());
    // A worker has only its health and metrics to serve, and several often share a machine.
    const port = duties.serves ? settings.port : settings.workerPort;
    if (port !== undefined) await listen(app, settings.host, port);
    return { url: addressOf(app, settings), app, context, stop: () => teardown.run() };
  });
}

async function addRoutes(app: App, context: Context): Promise<void> {
  await protect(app, context);
  if (context.duties.serves) await describeRoutes(app);
  operationsRoutes(app, context);
  if (!context.duties.serves) return;
  for (const feature of FEATURES) await app.register(async (scope) => feature.routes?.(scope, context));
  await servePage(app);
}

async function drain(app: App): Promise<void> {
  const deadline = setTimeout(() => {
    app.server.closeAllConnections();
    for (const socket of app.websocketServer.clients) socket.terminate();
  }, DRAIN_MS);
  await app.close();
  clearTimeout(deadline);
}
