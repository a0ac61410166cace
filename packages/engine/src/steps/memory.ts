import { isObject, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import {
  type FormFields,
  fileRefsIn,
  flowCalledBy,
  memoryKeyFault,
  memoryNameFault,
  misfit,
  type StepOf,
  withoutNullsInside,
} from '@signalbox/graph';
import type { AnswerTo, CallError, MemoryCall } from '../calls.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { memoryExcess } from '../memory/limits.ts';
import { Filler } from '../templates/fill.ts';
import { fillNamed } from '../templates/fill-named.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';

type MemoryStep = Execution<StepOf<'recall' | 'remember'>>;

export function* runRecall(execution: Execution<StepOf<'recall'>>): Work<Ending> {
  const { fields = {} } = execution.step;
  try {
    const answer = yield* askMemory(execution, { read: Object.keys(fields) });
    if ('error' in answer) return withOutput(execution, failedWith(answer));
    const stored = fitting(execution, fields, answer.result, 'What is kept as');
    const defaults = Object.entries(fields).flatMap(([name, field]) =>
      field.default === undefined || Object.hasOwn(stored, name) ? [] : [[name, field.default]],
    );
    const filled = fillNamed(execution, Object.fromEntries(defaults));
    return withOutput(execution, { result: { ...stored, ...fitting(execution, fields, filled, 'The default of') } });
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

export function* runRemember(execution: Execution<StepOf<'remember'>>): Work<Ending> {
  try {
    const write = fillNamed(execution, withoutUnknowns(execution, execution.step.values ?? {}));
    const answer = refusalOf(write) ?? (yield* askMemory(execution, { read: [], write }));
    return 'error' in answer ? failedWith(answer) : {};
  } catch (thrown) {
    return failedAtLimit(thrown);
  }
}

/** `{{topic?}}` alone would be blank, and so wipe out what an earlier run kept. */
function withoutUnknowns(execution: Execution, values: JsonObject): JsonObject {
  const isUnknown = (text: Json): boolean => {
    if (typeof text !== 'string') return false;
    const template = execution.frame.compiled.template(text);
    return template.parts.length === 1 && template.fill(execution).missing.some(({ optional }) => optional);
  };
  return Object.fromEntries(Object.entries(values).filter(([, text]) => !isUnknown(text)));
}

function refusalOf(write: JsonObject): CallError | undefined {
  const [file] = fileRefsIn(write);
  if (!file) return memoryExcess([], write);
  return {
    error: `Nothing was written, as ${file.name} is a file, which lasts only as long as its run. Keep its text.`,
  };
}

function* askMemory(execution: MemoryStep, asked: Pick<MemoryCall, 'read' | 'write'>): Work<AnswerTo<'memory'>> {
  const { step, run } = execution;
  for (const name of [...asked.read, ...Object.keys(asked.write ?? {})]) {
    const fault = memoryNameFault(name);
    if (fault) return { error: `"${name}" can't be used. ${fault}` };
  }
  const under = step.key === undefined ? undefined : fillKey(execution, step.key);
  if (typeof under === 'object') return under;
  if (under === undefined && !run.hasUser) {
    execution.note(`This run has no signed user, so nothing is ${asked.write ? 'kept' : 'remembered'}.`);
    return { result: {} };
  }
  const flow = calledFlowOf(execution);
  const owner = { ...(flow && { flow }), ...(under && { under }) };
  return yield* execution.ask({ kind: 'memory', ...run.takeSlot(execution.id), ...owner, ...asked });
}

/** No part may be blank, even one marked optional: all the runs that lack an id would share the key `order-`. */
function fillKey(execution: MemoryStep, template: string): string | CallError {
  const filler = new Filler(execution);
  const parts: Json[] = [];
  const key = filler.escaped(template, (value) => {
    parts.push(value);
    return textOf(value);
  });
  const refused = (why: string): CallError => ({ error: `Memory was not used, as ${why}.` });
  if (filler.missing.length > 0) return refused(`its key has no value for ${filler.missingNames()}`);
  if (parts.some((part) => isObject(part) || Array.isArray(part))) return refused('its key holds a list or an object');
  if (parts.some((part) => part === null || textOf(part).trim() === '')) return refused('a part of its key is empty');
  const fault = memoryKeyFault(key);
  return fault ? refused(fault) : key;
}

/** Each flow has its own memory, also where another calls it. */
function calledFlowOf({ frame }: Execution): string | undefined {
  const { caller } = frame.options;
  return caller && (flowCalledBy(caller.step) ?? calledFlowOf(caller));
}

/** What an earlier version kept may no longer fit. It is left out, so that later steps can trust the declaration. */
function fitting(execution: Execution, fields: FormFields, values: JsonObject, what: string): JsonObject {
  const kept = Object.entries(fields).flatMap(([name, field]) => {
    const given = Object.hasOwn(values, name) ? values[name] : undefined;
    if (given === undefined || given === null) return [];
    const value = withoutNullsInside(field, given);
    const fault = misfit(field, value);
    if (fault) execution.note(`${what} ${name} ${fault}, so it was left out.`);
    return fault ? [] : [[name, value]];
  });
  return Object.fromEntries(kept);
}
