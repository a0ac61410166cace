import { counted, parseJsonOrThrow } from '@signalbox/conditions';
import {
  type CompiledFlow,
  type RunEvent,
  reportOf,
  runScriptInSlices,
  standingOf,
  startOf,
  toTheEnd,
} from '@signalbox/engine';
import { checkScript, readScript, type Script, UnreadableError, type Variables } from '@signalbox/graph';
import { MemoryFiles } from '@signalbox/providers/files/memory-files';
import { readFile } from '../files/read-file.ts';
import { makeFolder, saveFiles, withGivenFiles } from '../files/run-files.ts';
import { loadRunnable } from '../files/runnable.ts';
import { printJson } from '../output/print.ts';
import { summaryLine, traceLine } from '../output/trace.ts';
import { UsageError } from '../usage-error.ts';
import { runCode } from './run-code.ts';

export interface RunOptions {
  script?: string;
  input?: string;
  request?: string;
  env?: Variables;
  file?: string[];
  saveFiles?: string;
  trigger?: string;
  user?: string;
  json?: boolean;
  failUnlessCompleted?: boolean;
}

export async function runCommand(file: string, options: RunOptions): Promise<void> {
  const compiled = loadRunnable(file, { isRehearsal: options.script !== undefined });
  const script = options.script === undefined ? undefined : readFile(options.script, readScript);
  const files = new MemoryFiles();
  const input = options.input === undefined ? script?.input : parseOption('input', options.input);
  const start = {
    input: options.file ? await withGivenFiles(input ?? {}, options.file, compiled.flow.inputs, files) : input,
    request: options.request === undefined ? script?.request : parseOption('request', options.request),
    env: { ...script?.env, ...options.env },
    trigger: options.trigger ?? script?.trigger,
    user: options.user ?? script?.user,
  };
  const givenFiles = files.all.length;
  if (options.saveFiles !== undefined) makeFolder(options.saveFiles);
  const events: RunEvent[] = [];
  for await (const event of await eventsOfRun(compiled, start, files, script)) {
    events.push(event);
    const line = options.json ? undefined : traceLine(event);
    if (line) console.log(line);
  }
  if (options.json) printJson(reportOf(events));
  else console.log(`\n${summaryLine(events)}`);
  const made = files.all.slice(givenFiles);
  // Beside the output, which may be JSON.
  if (options.saveFiles !== undefined)
    for (const path of await saveFiles(options.saveFiles, made, files)) console.error(`Saved ${path}`);
  else if (made.length > 0)
    console.error(`The run made ${counted(made.length, 'file')}. To keep files, add --save-files FOLDER.`);
  if (options.failUnlessCompleted && standingOf(events).status !== 'completed') process.exitCode = 1;
}

async function eventsOfRun(
  compiled: CompiledFlow,
  start: Pick<Script, 'input' | 'request' | 'env' | 'trigger' | 'user'>,
  files: MemoryFiles,
  script?: Script,
): Promise<Iterable<RunEvent> | AsyncIterable<RunEvent>> {
  if (script) return toTheEnd(runScriptInSlices(compiled, { ...script, ...start }, runCode));
  const { runLive } = await import('./run-live.ts');
  return runLive(compiled, startOf(compiled, { ...start, at: Date.now() }), files);
}

function parseOption<Key extends 'input' | 'request'>(key: Key, json: string): Script[Key] {
  try {
    return checkScript({ [key]: parseJsonOrThrow(json) })[key];
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof UnreadableError)) throw error;
    throw new UsageError(`--${key} must be a JSON object: ${error.message}`);
  }
}
