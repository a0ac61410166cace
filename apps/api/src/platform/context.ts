import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Registry } from 'prom-client';
import type { Access } from './access/access.ts';
import type { Database, Db } from './database/database.ts';
import type { Notices } from './pubsub/postgres-channel.ts';
import type { Secrets } from './secrets/secrets.ts';
import type { Environment } from './settings/parse-settings.ts';
import type { Settings } from './settings/settings.ts';

/** What one process does. `signalbox serve` does both, and `signalbox worker` only works. */
export interface Duties {
  serves: boolean;
  works: boolean;
}

/** What features share. Each adds its own service by augmenting this interface and filling it in `setup`. */
export interface Context {
  duties: Duties;
  settings: Settings;
  /** For a feature's own settings, which it reads with `parseSettings`. */
  env: Environment;
  log: FastifyBaseLogger;
  db: Db;
  database: Database;
  notices: Notices;
  secrets: Secrets;
  access: Access;
  metrics: Registry;
  /** Aborted as soon as the process is asked to stop. A request that waits must end on it. */
  stopping: AbortSignal;
  /** The origin for links that leave the page, as in e-mails. */
  publicUrl(): string;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Each phase runs for every feature before the next begins, in the order of `features.ts`. */
export interface Feature {
  /** Makes the feature's service and puts it in the context. */
  setup?(context: Context): void | Promise<void>;
  /** Only in a process that serves. Hooks and parsers added here apply to this feature's routes alone. */
  routes?(app: App, context: Context): void | Promise<void>;
  /** Begins work in the background. */
  start?(context: Context): void | Promise<void>;
  /** In reverse order, after the last request and while the database is still open. */
  stop?(context: Context): void | Promise<void>;
}
