import { findPostgres, startPostgres } from './postgres.ts';

/** Global set-up for a test runner: one Postgres server, where one is installed, for all the tests' databases. */
export default async function setup(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_DATABASE_URL !== undefined || !findPostgres()) return undefined;
  const postgres = await startPostgres();
  process.env.TEST_DATABASE_URL = postgres.url;
  return postgres.remove;
}
