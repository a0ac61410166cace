import type { Script } from '@signalbox/graph';
import { callDefinition } from '../call-kinds/registry.ts';
import type { Call } from '../calls.ts';
import type { MissingReply, ScriptedAnswer } from './replies.ts';

/** The script's answer to a call, or nothing where it has none. */
export function answerFromScript(
  script: Script,
  call: Call,
  missing: MissingReply = () => undefined,
): ScriptedAnswer | undefined {
  return callDefinition(call.kind).fromScript(call, script, missing);
}
