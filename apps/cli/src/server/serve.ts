import { type Duties, newSetupLink, startServer } from '@signalbox/api';
import { explained } from './explained.ts';

export async function serve(duties: Duties): Promise<void> {
  // The listeners stay, as npm passes on a Ctrl-C that the terminal has sent here too, and it must not cut the drain.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const server = await explained(startServer(process.env, duties));
  const ready = duties.serves ? `Signalbox is ready at ${server.url}` : 'Signalbox worker is ready';
  const link = duties.serves && (await newSetupLink(server.services));
  console.log(link ? `${ready}\nCreate the admin account with this link, which works once: ${link}` : ready);
  server.services.log.info({ signal: await signalled }, 'Stopping');
  await server.stop();
  process.exit(0);
}
