import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { installedPath } from '../installed-path.ts';
import type { Environment } from '../platform/settings/parse-settings.ts';

export interface SignalboxProcess {
  child: ChildProcess;
  /** The address, or empty text for a worker. It rejects if the process ends first. */
  ready: Promise<string>;
  exited: Promise<number | null>;
  /** All that it has printed, on both streams. */
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built `signalbox` command. `npm test` builds it first, and the test runners set `TEST_NODE_FLAGS`. */
export function spawnSignalbox(
  args: string[],
  env: Environment,
  program = installedPath('apps/cli/dist/signalbox.js'),
): SignalboxProcess {
  const nodeFlags = process.env.TEST_NODE_FLAGS?.split(' ') ?? [];
  const child = spawn(process.execPath, [...nodeFlags, program, ...args], {
    env: { ...process.env, ...env },
  });
  let output = '';
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  const ready = new Promise<string>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        output += `${line}\n`;
        const announcement = /^Signalbox (?:worker )?is ready(?: at (\S+))?/.exec(line);
        if (announcement) resolve(announcement[1] ?? '');
      });
    }
    void exited.then((code) => reject(new Error(`signalbox ended with ${code}:\n${output}`)));
  });
  // Commands that simply finish are never asked whether they are ready.
  ready.catch(() => {});
  return {
    child,
    ready,
    exited,
    output: () => output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
