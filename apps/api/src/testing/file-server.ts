import { afterAll } from 'vitest';
import type { Environment } from '../platform/settings/parse-settings.ts';
import { startTestServer, type TestServer } from './test-server.ts';

/** Await it at the top of a test file. After the last test it stops, with the local servers that it calls. */
export async function serverForFile(
  called: { close(): Promise<unknown> }[] = [],
  env: Environment = {},
): Promise<TestServer> {
  const server = await startTestServer(env);
  afterAll(() => Promise.all([server.stop(), ...called.map((each) => each.close())]));
  return server;
}
