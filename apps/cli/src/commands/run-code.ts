import type { RunCode } from '@signalbox/engine';
import { nodeSandbox } from '@signalbox/sandbox/node';
import type { Sandbox } from '@signalbox/sandbox/sandbox';
import { limitsIn } from '@signalbox/sandbox/settings';
import { UsageError } from '../usage-error.ts';

let sandbox: Sandbox | undefined;

/** The command's one sandbox, made when a Code step is first reached. Its idle threads end with the process. */
export const runCode: RunCode = async (call, options) => {
  sandbox ??= nodeSandbox(limitsIn(process.env, (message) => new UsageError(message)));
  return sandbox.run(call, options);
};
