import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import type { Reporter } from 'vitest/node';
import { findPostgres } from './apps/api/src/testing/postgres.ts';

const API = 'apps/api/src/**/*.test.ts';
const EMBEDDED_ONLY = 'apps/api/src/**/*.embedded.test.ts';
const POSTGRES_ONLY = 'apps/api/src/**/*.postgres.test.ts';

/** What differs most between the databases. The access test among them calls every route. */
const ON_BOTH = 'apps/api/src/{platform,runtime,testing}/**/*.test.ts';

/** With a server given, the API's tests run on that alone, which is quicker. */
const givenServer = Boolean(process.env.TEST_DATABASE_URL);
const hasServer = givenServer || findPostgres() !== undefined;
const onEmbedded = givenServer ? [EMBEDDED_ONLY] : hasServer ? [EMBEDDED_ONLY, ON_BOTH] : [API];

function project(name: string, include: string[], exclude: string, rest = {}): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, exclude: [...defaultExclude, exclude], ...rest } };
}

const noSkips: Reporter = {
  onTestRunEnd(modules) {
    if (modules.every((module) => [...module.children.allTests('skipped')].length === 0)) return;
    console.error('CI allows no skipped test.');
    process.exitCode = 1;
  },
};

export default defineConfig({
  test: {
    projects: [
      project('code', ['{apps/*/src,packages/*/src,chaos}/**/*.test.{ts,tsx}'], API, {
        env: { TEST_DATABASE_URL: '' },
      }),
      project('embedded', onEmbedded, POSTGRES_ONLY, { env: { TEST_DATABASE_URL: '' } }),
      // With no Postgres installed, its own tests use the embedded database, or show as skipped where they can't.
      project('postgres', [hasServer ? API : POSTGRES_ONLY], EMBEDDED_ONLY, {
        globalSetup: 'apps/api/src/testing/global-postgres.ts',
      }),
    ],
    reporters: process.env.CI ? ['default', noSkips] : ['default'],
    // Many tests wait for a timer or a database, so there is one worker more than there are cores.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Loading the server anew for each file would take longer than most files' tests.
    isolate: false,
    // A second run need not compile the files that are unchanged.
    experimental: { fsModuleCache: true },
    // Tests end too soon to gain from optimised WebAssembly, and making it takes a third of their time.
    execArgv: ['--liftoff-only', '--min-semi-space-size=32', '--max-semi-space-size=64'],
    env: { TEST_NODE_FLAGS: '--liftoff-only' },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
