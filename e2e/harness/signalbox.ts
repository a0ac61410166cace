import { type Installation, type SignalboxProcess, spawnSignalbox, Visitors } from '@signalbox/api/testing';

/** The built product, as a process on an installation of its own. */
export class Signalbox extends Visitors {
  readonly #installation: Installation;
  readonly #env: Record<string, string>;
  #process?: SignalboxProcess;

  constructor(installation: Installation, settings: Record<string, string>) {
    super();
    this.#installation = installation;
    // The tests' tool servers are on loopback, which tools refuse unless it is allowed.
    this.#env = { ...installation.env, SIGNALBOX_ALLOWED_HOSTS: '127.0.0.1', ...settings };
  }

  /** After a stop, it comes back at the same address. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    const PORT = this.url ? new URL(this.url).port : '0';
    this.#process = spawnSignalbox(['serve'], { ...this.#env, PORT, ...settings });
    this.url = await this.#process.ready;
  }

  /** Another server of this installation, not yet started. It needs Postgres. */
  sibling(): Signalbox {
    return new Signalbox(this.#installation, this.#env);
  }

  async stop(): Promise<void> {
    await this.#process?.stop('SIGKILL');
  }

  output(): string {
    return this.#process?.output() ?? '';
  }
}
