import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './harness/browsers.ts';

// A server in a process of its own lives for seconds, which is too short for optimising its code to pay.
process.env.TEST_NODE_FLAGS = '--no-opt --liftoff-only --min-semi-space-size=32 --max-semi-space-size=64';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: '../apps/api/src/testing/global-postgres.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['./harness/no-skips.ts']],
  fullyParallel: true,
  // Each worker runs a browser and a server, and all share one Postgres. One more than the cores fills their waits.
  workers: Math.min(availableParallelism() + 1, 8),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // A page, too, is closed before optimised code would pay.
      args: ['--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32'],
    },
  },
});
