import { LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { type Flow, FORMAT_VERSION, flowSchema } from '../document/flow.ts';
import { type Script, scriptSchema } from '../document/script.ts';
import { LIMITS } from '../limits.ts';
import { lineAt } from './lines.ts';

/** A file or value that can't be used. The message names the cause and, where it is known, the line. */
export class UnreadableError extends Error {
  override name = 'UnreadableError';
}

export type FileFormat = 'json' | 'yaml';

export function readFlow(text: string): Flow {
  return checkFlow(parseData(text), text);
}

export function readScript(text: string): Script {
  return conform(scriptSchema, parseData(text) ?? {}, 'script', text);
}

export function checkScript(data: unknown): Script {
  return conform(scriptSchema, data, 'script');
}

/** Checks data that is already parsed. `source`, its text, puts a line in the message. */
export function checkFlow(data: unknown, source?: string): Flow {
  const version = typeof data === 'object' && data !== null && 'formatVersion' in data ? data.formatVersion : undefined;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new UnreadableError(
      `This flow has format version ${version}, and this Signalbox reads up to ${FORMAT_VERSION}. Upgrade Signalbox to open it.`,
    );
  }
  return conform(flowSchema, data, 'flow', source);
}

/** JSON or YAML, whichever the text is. */
export function parseData(source: string): unknown {
  if (source.length > LIMITS.fileBytes) {
    throw new UnreadableError(`The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  try {
    return JSON.parse(source);
  } catch {
    // JSON is YAML too, so the slower YAML reader takes what is left, and gives the line of any fault.
    return parseYaml(source);
  }
}

function parseYaml(source: string): unknown {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true });
  const [fault] = document.errors;
  if (fault) throw new UnreadableError(`Line ${lineCounter.linePos(fault.pos[0]).line}: ${fault.message}.`);
  try {
    return document.toJS({ maxAliasCount: LIMITS.yamlAliases });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new UnreadableError(
      `The YAML aliases can't be resolved, within the limit of ${LIMITS.yamlAliases}: ${cause}.`,
    );
  }
}

/** Gives back the very data that it checked, as zod's copy would reorder the user's keys. */
function conform<T>(schema: z.ZodType<T>, data: unknown, what: string, source?: string): T {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new UnreadableError(`This is not a ${what}: it should be a JSON or YAML object.`);
  }
  checkNesting(data, 1);
  const [issue] = schema.safeParse(data).error?.issues ?? [];
  if (!issue) return data as T;
  const path = issue.path.filter((key) => typeof key !== 'symbol');
  const where = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const line = source === undefined ? undefined : lineAt(source, path);
  throw new UnreadableError(`${line ? `Line ${line}: ` : ''}${where.slice(1) || what}: ${issue.message}.`);
}

function checkNesting(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting)
    throw new UnreadableError(`Values are nested past the limit of ${LIMITS.nesting} levels.`);
  for (const member of Object.values(value)) checkNesting(member, depth + 1);
}
