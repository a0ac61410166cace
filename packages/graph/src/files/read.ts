import { parseJson, parseJsonOrThrow } from '@signalbox/conditions';
import { loadAll, YAMLException } from 'js-yaml';
import type { z } from 'zod';
import { FORMAT_VERSION } from '../document/basics.ts';
import { type Flow, flowSchema } from '../document/flow.ts';
import { type FlowTest, type Script, scriptSchema, testSchema } from '../document/script.ts';
import { LIMITS, OVER_LIMIT } from '../limits.ts';
import { lineOfJsonComment } from './json-comment.ts';
import { lineAt, lineOfComplexKey, YAML_DEPTH } from './lines.ts';
import { isDifyApp } from './other-tools.ts';
import { describeFileFault } from './schema-faults.ts';
import { excessOfData, excessOfFlow, excessOfJson, excessOfYaml } from './size.ts';
import { UnreadableError } from './unreadable.ts';
import { READING_SCHEMA } from './yaml-numbers.ts';

export type FileFormat = 'json' | 'yaml';

export function readFlow(text: string): Flow {
  const data = parseData(text);
  if (isDifyApp(data)) {
    throw new UnreadableError('This is a Dify app. Convert it with signalbox import, or Import on the list of flows.');
  }
  return checkFlow(data, text);
}

export function readScript(text: string): Script {
  return conform(scriptSchema, parseData(text) ?? {}, 'script', text);
}

export function readTest(text: string): FlowTest {
  return conform(testSchema, parseData(text), 'test', text);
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
  const flow = conform(flowSchema, data, 'flow', source);
  refuse('flow', excessOfFlow(flow));
  return flow;
}

/** JSON or YAML, whichever the text is. */
export function parseData(source: string): unknown {
  if (source.length > LIMITS.fileBytes) refuse('file', OVER_LIMIT.fileBytes);
  if (!/^\s*[[{]/.test(source)) return parseYaml(source);
  refuse('file', excessOfJson(source));
  try {
    return parseJsonOrThrow(source);
  } catch {
    // JSON is YAML too, so the slower YAML reader takes what is left, and gives the line of any fault.
    return parseYaml(source);
  }
}

/** As `parseData`, for a file that may be far larger than a flow. The caller bounds its size. */
export function parseLargeData(source: string): unknown {
  return parseJson(source) ?? loadYaml(source, { maxAliases: LIMITS.values });
}

const YAML_OPTIONS = {
  schema: READING_SCHEMA,
  maxDepth: YAML_DEPTH,
  maxAliases: LIMITS.yamlAliases,
  maxTotalMergeKeys: LIMITS.values,
};

function parseYaml(source: string): unknown {
  refuse('file', excessOfYaml(source));
  return loadYaml(source);
}

function loadYaml(source: string, options: { maxAliases?: number } = {}): unknown {
  const comment = lineOfJsonComment(source);
  if (comment) throw new UnreadableError(`Line ${comment}: JSON can't hold a comment. Remove it, or use YAML.`);
  try {
    const documents = loadAll(source, { ...YAML_OPTIONS, ...options }).filter((document) => document !== null);
    if (documents.length > 1) throw new UnreadableError('The file holds several YAML documents, and should hold one.');
    return documents[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { reason, mark } = error;
    // The parser names the option whose limit was passed.
    if (reason.includes('maxDepth')) refuse('file', OVER_LIMIT.nesting);
    if (reason.includes('maxAliases')) refuse('file', OVER_LIMIT.yamlAliases);
    if (reason.includes('maxTotalMergeKeys')) refuse('file', OVER_LIMIT.values);
    const key = mark?.position ? undefined : lineOfComplexKey(source);
    if (key) throw new UnreadableError(`Line ${key}: ${reason}. Put a text that starts with {{ in quotes.`);
    if (!mark) throw new UnreadableError(`${reason}.`);
    const cause = pastedFault(source.split('\n', mark.line + 1).slice(-2)) ?? reason;
    throw new UnreadableError(`Line ${mark.line + 1}, column ${mark.column + 1}: ${cause}.`);
  }
}

/** What copying from a chat or a web page brings along. The parser stops on its line, or on the next. */
function pastedFault(lines: string[]): string | undefined {
  if (lines.some((line) => line.startsWith('```'))) return 'remove the ``` lines round the text';
  if (!lines.some((line) => /^ *\u00A0|:\u00A0/.test(line))) return undefined;
  return 'there is a no-break space on this line or the one before. Put a plain space in its place';
}

function refuse(what: string, excess: string | undefined): void {
  if (excess) throw new UnreadableError(`The ${what} is ${excess}.`);
}

/** Without `abortEarly` zod describes every faulty value, which for a large file takes more memory than there is. */
function firstIssue(schema: z.ZodType, data: unknown): z.core.$ZodIssue | undefined {
  const context = { abortEarly: true, error: describeFileFault };
  return schema.safeParse(data, context).error?.issues[0];
}

/** Gives back the very data that it checked, as zod's copy would reorder the user's keys. */
function conform<T>(schema: z.ZodType<T>, data: unknown, what: string, source?: string): T {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new UnreadableError(`This is not a ${what}: it should be a JSON or YAML object.`);
  }
  refuse(what, excessOfData(data));
  const issue = firstIssue(schema, data);
  if (!issue) return data as T;
  const path = issue.path.filter((key) => typeof key !== 'symbol');
  const where = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const line = source === undefined ? undefined : lineAt(source, path);
  throw new UnreadableError(`${line ? `Line ${line}: ` : ''}${where.slice(1) || what}: ${issue.message}.`);
}
