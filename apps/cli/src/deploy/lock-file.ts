import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '@signalbox/conditions';
import type { Base } from '@signalbox/contracts/deploy';
import { type Flow, UnreadableError } from '@signalbox/graph';
import { z } from 'zod';
import { readFile, writeFile } from '../files/read-file.ts';

/** With no extension of a flow's, so that `flows/*.json` leaves it out. */
export const LOCK_FILE = 'signalbox.lock';

const entrySchema = z.object({
  slug: z.string(),
  from: z.string(),
  file: z.string(),
  published: z.string().nullable(),
});
const lockSchema = z.object({ folder: z.string(), flows: z.array(entrySchema) });
type Entry = z.infer<typeof entrySchema>;

/** As the server works it out. Comments, layout and the choice of JSON or YAML make no difference. */
export function fingerprintOf(flow: Flow): string {
  return createHash('sha256').update(JSON.stringify(flow)).digest('base64url');
}

/** What each file of a folder was when it was pulled, and from where. Only a pull writes it. */
export class LockFile {
  readonly entries: Map<string, Entry>;
  readonly #path: string;
  readonly #folder: string;
  readonly #asRead: string | undefined;

  constructor(folder: string) {
    this.#path = join(folder, LOCK_FILE);
    const lock = existsSync(this.#path) ? readFile(this.#path, readLock) : undefined;
    this.#folder = lock?.folder ?? randomUUID();
    this.entries = new Map(lock?.flows.map((entry) => [entry.slug, entry]));
    this.#asRead = lock && this.#text();
  }

  baseOf(slug: string, origin: string): Base | undefined {
    const entry = this.entries.get(slug);
    return (
      entry && { folder: this.#folder, isFromHere: entry.from === origin, file: entry.file, published: entry.published }
    );
  }

  save(): void {
    if (this.#text() !== this.#asRead) writeFile(this.#path, this.#text());
  }

  #text(): string {
    const flows = [...this.entries.keys()].sort().map((slug) => this.entries.get(slug));
    return `${JSON.stringify({ folder: this.#folder, flows }, null, 2)}\n`;
  }
}

function readLock(text: string): z.infer<typeof lockSchema> {
  const { data } = lockSchema.safeParse(parseJson(text));
  if (data) return data;
  throw new UnreadableError(
    'It is not as a pull wrote it. Take either side of a merge conflict, or delete it and pull.',
  );
}
