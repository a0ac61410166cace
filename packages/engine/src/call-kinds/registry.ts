import type { Answer, Call, CallKind, CallOf } from '../calls.ts';
import { agent } from './agent.ts';
import { choice } from './choice.ts';
import { code } from './code.ts';
import type { CallDefinition } from './definition.ts';
import { extract } from './extract.ts';
import { handover } from './handover.ts';
import { judge } from './judge.ts';
import { memory } from './memory.ts';
import { placeholder } from './placeholder.ts';
import { review } from './review.ts';
import { timer } from './timer.ts';
import { tool } from './tool.ts';

type Registry = { [Kind in CallKind]: CallDefinition<Kind> };

const CALL_KINDS = {
  agent,
  tool,
  code,
  placeholder,
  memory,
  judge,
  choice,
  extract,
  review,
  handover,
  timer,
} satisfies Registry;

type ParkedKind = { [Kind in CallKind]: (typeof CALL_KINDS)[Kind]['isParked'] extends true ? Kind : never }[CallKind];
export type ParkedCall = CallOf<ParkedKind>;

export function callDefinition<Kind extends CallKind>(kind: Kind): CallDefinition<Kind> {
  const registry: Registry = CALL_KINDS;
  return registry[kind];
}

export function isParked(call: Call): call is ParkedCall {
  return CALL_KINDS[call.kind].isParked;
}

export function asksModel(call: Call): boolean {
  return !['tool', 'code', 'placeholder', 'memory'].includes(call.kind) && !isParked(call);
}

export function asksTheSame(one: Call, other: Call): boolean {
  return one.kind === other.kind && callDefinition(one.kind).asksTheSame(one, other);
}

export function failedQuietly(call: Call, answer: Answer): boolean {
  return callDefinition(call.kind).failedQuietly(call, answer);
}
