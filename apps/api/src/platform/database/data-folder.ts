import { mkdir, open, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';

/** Waits until a file's bytes, or the names in a folder, are on the disk. */
export async function syncPath(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

export async function syncTree(folder: string): Promise<void> {
  await pLimit(16).map(await readdir(folder, { recursive: true }), (name) => syncPath(join(folder, name)));
  await syncPath(folder);
}

/** Only its owner can enter it. */
export async function makeDataFolder(folder: string): Promise<void> {
  const firstMade = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!firstMade) return;
  for (let made = folder; made.startsWith(firstMade); made = dirname(made)) await syncPath(dirname(made));
}
