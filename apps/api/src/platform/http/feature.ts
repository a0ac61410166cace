import type { App } from './app.ts';

/** What a feature adds to the server. */
export interface Feature {
  /** Only in a process that serves. Hooks and parsers added here apply to this feature's routes alone. */
  routes?(app: App): void | Promise<void>;
  /** Begins work in the background, once every service is made and before the first request. */
  start?(): void | Promise<void>;
  /** Waits for background work that must not be cut off. The database is still open. */
  stop?(): Promise<void>;
}
