import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig(config, {
  testMatch: 'screenshots.ts',
  globalSetup: `../${config.globalSetup}`,
  outputDir: '../test-results',
  reporter: 'list',
  timeout: 600_000,
  // To be looked through, the screens are taken at the smallest size that the editor is meant for.
  use: process.env.ALL_SCREENS ? {} : { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1.5 },
});
