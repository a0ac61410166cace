import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** A server that takes longer to stop is waiting for work that a test left under way. */
const STOP_MS = 2000;

/** A process that runs the built server for one test after another, as loading it is most of what a server costs. */
export class Host {
  #child?: ChildProcess;
  #output = '';

  /** Gives the server's address. */
  async start(env: Record<string, string>): Promise<string> {
    this.#output = '';
    const child = this.#child ?? this.#fork();
    const url = await this.#ask(child, { ...process.env, ...env });
    if (url === undefined) throw new Error(`The server didn't start:\n${this.#output}`);
    return url;
  }

  async stop(): Promise<void> {
    if (!this.#child) return;
    const stopped = await Promise.race([this.#ask(this.#child, 'stop'), sleep(STOP_MS)]);
    if (!stopped) await this.kill();
  }

  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'close');
  }

  output(): string {
    return this.#output;
  }

  #fork(): ChildProcess {
    const execArgv = ['--liftoff-only', '--min-semi-space-size=32', '--max-semi-space-size=64'];
    const child = fork(new URL('host-process.mjs', import.meta.url), { execArgv, silent: true });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => (this.#output += text));
    }
    child.on('close', () => (this.#child = undefined));
    this.#child = child;
    return child;
  }

  /** There is no answer if the process ends first. */
  #ask(child: ChildProcess, message: object | string): Promise<string | undefined> {
    return new Promise((resolve) => {
      const settle = (answer?: string): void => {
        child.off('message', settle).off('close', ended);
        resolve(answer);
      };
      const ended = (): void => settle();
      child.on('message', settle).on('close', ended).send(message);
    });
  }
}
