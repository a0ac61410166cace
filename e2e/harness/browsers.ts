import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A browser on PATH. Where there is none, Playwright uses one that it has downloaded. */
export function findChromium(): string | undefined {
  // The headless shell comes first, as it opens a page with far less work.
  return findOnPath(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);
}

export function findFirefox(): string | undefined {
  return findOnPath(['firefox', 'firefox-esr']);
}

function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
