import { type JsonObject, parseJsonOrThrow } from '@signalbox/conditions';
import {
  type CompiledFlow,
  type RunEvent,
  reportOf,
  runScriptInSlices,
  standingOf,
  startOf,
  toTheEnd,
} from '@signalbox/engine';
import { checkScript, readScript, type Script, UnreadableError } from '@signalbox/graph';
import { readFile } from '../files/read-file.ts';
import { loadRunnable } from '../files/runnable.ts';
import { printJson } from '../output/print.ts';
import { summaryLine, traceLine } from '../output/trace.ts';
import { UsageError } from '../usage-error.ts';
import { runCode } from './run-code.ts';

export interface RunOptions {
  script?: string;
  input?: string;
  trigger?: string;
  json?: boolean;
  failUnlessCompleted?: boolean;
}

export async function runCommand(file: string, options: RunOptions): Promise<void> {
  const compiled = loadRunnable(file);
  const script = options.script === undefined ? undefined : readFile(options.script, readScript);
  const start = {
    input: options.input === undefined ? script?.input : parseInput(options.input),
    trigger: options.trigger ?? script?.trigger,
  };
  const events: RunEvent[] = [];
  for await (const event of await eventsOfRun(compiled, start, script)) {
    events.push(event);
    const line = options.json ? undefined : traceLine(event);
    if (line) console.log(line);
  }
  if (options.json) printJson(reportOf(events));
  else console.log(`\n${summaryLine(events)}`);
  if (options.failUnlessCompleted && standingOf(events).status !== 'completed') process.exitCode = 1;
}

async function eventsOfRun(
  compiled: CompiledFlow,
  start: Pick<Script, 'input' | 'trigger'>,
  script?: Script,
): Promise<Iterable<RunEvent> | AsyncIterable<RunEvent>> {
  if (script) return toTheEnd(runScriptInSlices(compiled, { ...script, ...start }, runCode));
  const { runLive } = await import('./run-live.ts');
  return runLive(compiled, startOf(compiled, { ...start, at: Date.now() }));
}

function parseInput(json: string): JsonObject | undefined {
  try {
    return checkScript({ input: parseJsonOrThrow(json) }).input;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof UnreadableError)) throw error;
    throw new UsageError(`--input must be a JSON object: ${error.message}`);
  }
}
