import type { AddressInfo } from 'node:net';
import type { Settings } from '../settings/settings.ts';
import { StartupError } from '../settings/startup-error.ts';
import type { App } from './app.ts';

export async function listen(app: App, host: string, port: number): Promise<void> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new StartupError(`Port ${port} is already in use. Set PORT to another.`);
    if (code === 'EACCES') throw new StartupError(`This user may not listen on port ${port}. Set PORT to another.`);
    if (syscall) throw new StartupError(`HOST must be an address of this machine, and ${host} is not (${code}).`);
    throw error;
  }
}

/** The address to open in a browser on this machine. */
export function addressOf(app: App, { host, port }: Settings): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  const listening = app.server.address() as AddressInfo | null;
  return `http://${name.includes(':') ? `[${name}]` : name}:${listening?.port ?? port}`;
}
