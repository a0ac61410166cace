import { fileURLToPath } from 'node:url';

/** A file that ships with Signalbox. This module and the bundle in apps/cli/dist lie equally deep in the package. */
export function installedPath(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}
