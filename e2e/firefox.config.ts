import { defineConfig } from '@playwright/test';
import { findFirefox } from './harness/browsers.ts';
import usual from './playwright.config.ts';

const MAIN_JOBS = ['first-flow', 'morning-digest', 'invoice', 'conversation', 'policy', 'publish', 'together'];

// Playwright drives an installed Firefox over WebDriver BiDi. From 1.65 on it needs a command that Firefox 157 lacks.
export default defineConfig({
  ...usual,
  testMatch: MAIN_JOBS.map((name) => `${name}.spec.ts`),
  // Playwright doesn't hear of a file that a page makes and saves in Firefox.
  grepInvert: /is offered their edits/,
  use: {
    ...usual.use,
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: findFirefox(),
      // A download must not take the focus from the page.
      firefoxUserPrefs: { 'pdfjs.disabled': true, 'browser.download.alwaysOpenPanel': false },
    },
  },
});
