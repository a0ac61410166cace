import { type Server, startServer } from '../app/server.ts';
import type { Services } from '../app/services.ts';
import type { App } from '../platform/http/app.ts';
import type { Environment } from '../platform/settings/parse-settings.ts';
import { createInstallation, type Installation } from './installation.ts';
import { Visitors } from './visitors.ts';

/** The whole server, inside the test's process. DBOS allows one at a time, so start one for each test file. */
export class TestServer extends Visitors {
  readonly installation: Installation;
  #server: Server;

  constructor(installation: Installation, server: Server) {
    super();
    this.installation = installation;
    this.#server = server;
    this.url = server.url;
  }

  get services(): Services {
    return this.#server.services;
  }

  get app(): App {
    return this.#server.app;
  }

  async restart(env: Environment = {}): Promise<void> {
    await this.#server.stop();
    this.#server = await startServer({ ...this.services.env, ...env });
    this.url = this.#server.url;
  }

  async stop(): Promise<void> {
    await this.#server.stop();
    await this.installation.remove();
  }
}

export async function startTestServer(env: Environment = {}): Promise<TestServer> {
  const installation = await createInstallation();
  return new TestServer(installation, await startServer({ ...installation.env, ...env }));
}
