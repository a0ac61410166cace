import { type Installation, type SignalboxProcess, spawnSignalbox, Visitors } from '@signalbox/api/testing';
import type { Host } from './host.ts';

/** The built product, on an installation of its own. It runs in the host, or with none as `signalbox serve`. */
export class Signalbox extends Visitors {
  readonly #installation: Installation;
  readonly #env: Record<string, string>;
  readonly #host?: Host;
  #process?: SignalboxProcess;

  constructor(installation: Installation, settings: Record<string, string>, host?: Host) {
    super();
    this.#host = host;
    this.#installation = installation;
    // The tests' tool servers are on loopback, which tools refuse unless it is allowed.
    this.#env = { ...installation.env, SIGNALBOX_ALLOWED_HOSTS: '127.0.0.1', ...settings };
  }

  /** After a stop, it comes back at the same address. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    const PORT = this.url ? new URL(this.url).port : '0';
    const env = { ...this.#env, PORT, ...settings };
    if (this.#host) {
      this.url = await this.#host.start(env);
      return;
    }
    this.#process = spawnSignalbox(['serve'], env);
    this.url = await this.#process.ready;
  }

  /** Another server of this installation, not yet started. It needs Postgres. */
  sibling(): Signalbox {
    return new Signalbox(this.#installation, this.#env);
  }

  /** As abruptly as a crash. */
  async stop(): Promise<void> {
    await (this.#host?.kill() ?? this.#process?.stop('SIGKILL'));
  }

  /** Ends it for good, and leaves the host for the next test. */
  async close(): Promise<void> {
    await (this.#host?.stop() ?? this.stop());
  }

  output(): string {
    return (this.#host ?? this.#process)?.output() ?? '';
  }
}
