import type { Sandbox } from '@signalbox/sandbox/sandbox';
import type { FastifyBaseLogger } from 'fastify';
import type { Registry } from 'prom-client';
import type { Access } from './access/access.ts';
import type { Database, Db } from './database/database.ts';
import type { PubSub } from './pubsub/pubsub.ts';
import type { Secrets } from './secrets/secrets.ts';
import type { Environment } from './settings/parse-settings.ts';
import type { Settings } from './settings/settings.ts';
import type { Timer } from './timer/timer.ts';

/** What one process does. `signalbox serve` does both, and `signalbox worker` only works. */
export interface Duties {
  serves: boolean;
  works: boolean;
}

/** What the platform offers the layers above it. Each service picks what it needs. */
export interface Platform {
  duties: Duties;
  settings: Settings;
  /** For a service's own settings, which it reads with `parseSettings`. */
  env: Environment;
  log: FastifyBaseLogger;
  db: Db;
  database: Database;
  pubsub: PubSub;
  timer: Timer;
  secrets: Secrets;
  access: Access;
  sandbox: Sandbox;
  metrics: Registry;
  /** Aborted as soon as the process is asked to stop. A request that waits must end on it. */
  stopping: AbortSignal;
  /** The origin for links that leave the page, as in e-mails. */
  publicUrl(): string;
}
