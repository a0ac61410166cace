import { setMaxListeners } from 'node:events';
import { nodeSandbox } from '@signalbox/sandbox/node';
import { limitsIn } from '@signalbox/sandbox/settings';
import { Registry } from 'prom-client';
import { operationsRoutes } from '../features/operations/routes.ts';
import { protect } from '../platform/access/protect.ts';
import { openDatabase } from '../platform/database/database.ts';
import { type App, createApp } from '../platform/http/app.ts';
import type { Feature } from '../platform/http/feature.ts';
import { addressOf, listen } from '../platform/http/listen.ts';
import { describeRoutes } from '../platform/http/openapi.ts';
import { servePage } from '../platform/http/page.ts';
import type { Duties } from '../platform/platform.ts';
import { Teardown } from '../platform/process/teardown.ts';
import { PubSub } from '../platform/pubsub/pubsub.ts';
import { readMasterSecret, warnOfAnotherSecret } from '../platform/secrets/master-secret.ts';
import { Secrets } from '../platform/secrets/secrets.ts';
import type { Environment } from '../platform/settings/parse-settings.ts';
import { readSettings } from '../platform/settings/settings.ts';
import { StartupError } from '../platform/settings/startup-error.ts';
import { Timer } from '../platform/timer/timer.ts';
import { FEATURES } from './features.ts';
import { buildServices, type Services } from './services.ts';

export interface Server {
  url: string;
  app: App;
  services: Services;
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
    const sandbox = nodeSandbox(limitsIn(env, (message) => new StartupError(message)));
    teardown.add(() => sandbox.close());
    const app = createApp(settings);
    const secrets = new Secrets(await readMasterSecret(settings));
    const database = await openDatabase(settings);
    teardown.add(() => database.close());
    await warnOfAnotherSecret(database.db, secrets, app.log);
    const pubsub = new PubSub(database, app.log);
    teardown.add(() => pubsub.stop());
    await pubsub.start();

    const stopper = new AbortController();
    setMaxListeners(0, stopper.signal);
    const services = buildServices({
      duties,
      settings,
      env,
      log: app.log,
      db: database.db,
      database,
      pubsub,
      timer: new Timer(pubsub, app.log, stopper.signal),
      secrets,
      sandbox,
      metrics: new Registry(),
      stopping: stopper.signal,
      publicUrl: () => settings.publicUrl ?? addressOf(app, settings),
    });
    const features = FEATURES.map((make) => make(services));
    await addRoutes(app, services, features);
    await services.worker.start();
    teardown.add(() => services.worker.stop());
    for (const feature of features) teardown.add(async () => feature.stop?.());
    teardown.add(() => drain(app));
    teardown.add(() => stopper.abort());
    for (const feature of features) await feature.start?.();
    // A worker has only its health and metrics to serve, and several often share a machine.
    const port = duties.serves ? settings.port : settings.workerPort;
    if (port !== undefined) await listen(app, settings.host, port);
    return { url: addressOf(app, settings), app, services, stop: () => teardown.run() };
  });
}

async function addRoutes(app: App, services: Services, features: Feature[]): Promise<void> {
  await protect(app, services);
  if (services.duties.serves) await describeRoutes(app);
  operationsRoutes(app, services);
  if (!services.duties.serves) return;
  for (const feature of features) await app.register(async (scope) => feature.routes?.(scope));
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
