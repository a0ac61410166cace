import { defaultExclude, defineConfig } from 'vitest/config';
import type { Reporter } from 'vitest/node';
import { findPostgres } from './apps/api/src/testing/postgres.ts';

const NEEDS_POSTGRES = 'apps/api/src/**/*.postgres.test.ts';
const givenServer = Boolean(process.env.TEST_DATABASE_URL);

const everything = {
  include: ['{apps,packages}/*/src/**/*.test.{ts,tsx}'],
  exclude: givenServer ? defaultExclude : [...defaultExclude, NEEDS_POSTGRES],
};

/** `--mode postgres` runs the API's tests again on a real server. With none, those that need one show as skipped. */
const onPostgres = {
  include: [givenServer || findPostgres() ? 'apps/api/src/**/*.test.ts' : NEEDS_POSTGRES],
  globalSetup: 'apps/api/src/testing/global-postgres.ts',
};

const noSkips: Reporter = {
  onTestRunEnd(modules) {
    if (modules.every((module) => [...module.children.allTests('skipped')].length === 0)) return;
    console.error('CI allows no skipped test.');
    process.exitCode = 1;
  },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'postgres' ? onPostgres : everything),
    reporters: process.env.CI ? ['default', noSkips] : ['default'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
