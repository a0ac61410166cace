import { once } from 'node:events';
import { rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { StartupError } from '../settings/startup-error.ts';

/**
 * Keeps a second process out of the data folder, where it would lose rows. The lock is a listening socket: the
 * system frees it the moment its process dies, and holds it while that process is only busy or suspended.
 */
export async function lockFolder(folder: string, scratchFolder: string): Promise<() => void> {
  // A socket's path is limited to about 100 bytes, so the folder is reached through a short link.
  const link = join(scratchFolder, 'data');
  await symlink(folder, link);
  const path = join(link, 'lock.sock');
  const endTurn = await lock(folder, { lockfilePath: join(folder, 'starting.lock'), retries: 5 });
  try {
    if (await isListening(path)) {
      throw new StartupError(
        `The data folder ${folder} is in use by another Signalbox. Stop that, or set SIGNALBOX_DATA.`,
      );
    }
    await rm(path, { force: true });
    const server = createServer((socket) => socket.destroy()).listen(path);
    await once(server, 'listening');
    return () => server.close();
  } finally {
    await endTurn();
  }
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ENOENT', 'ECONNREFUSED', 'ENOTSOCK'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}
