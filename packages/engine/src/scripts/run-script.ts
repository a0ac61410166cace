import type { Script } from '@signalbox/graph';
import type { CallError } from '../calls.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import { startOf } from '../compile/start.ts';
import type { EventOf, RunEvent } from '../events.ts';
import { RunMemory } from '../memory/run-memory.ts';
import { atOnce, type Sliced } from '../slices.ts';
import { answerFromScript } from './answer.ts';
import { playInSlices } from './play.ts';
import { type RunCode, runSeeded } from './run-code.ts';

/** Runs a flow on a script, calling nothing real. Throws a `CannotRunError` if the run can't start. */
export function runScript(compiled: CompiledFlow, script: Script): RunEvent[] {
  return atOnce(runScriptInSlices(compiled, script));
}

/** With `runCode`, a Code step that has no reply really runs. Without, it fails as any other step would. */
export function runScriptInSlices(compiled: CompiledFlow, script: Script, runCode?: RunCode): Sliced<RunEvent[]> {
  const memory = new RunMemory();
  let observed = 0;
  return playInSlices(compiled, {
    start: startOfScript(compiled, script),
    answer(call, events) {
      const scripted = answerFromScript(script, call, noReply);
      if (!scripted && call.kind === 'memory') {
        for (const event of events.slice(observed)) memory.observe(event);
        observed = events.length;
        return { answer: memory.answer(call), delayMs: 0 };
      }
      if (scripted || call.kind !== 'code') return scripted;
      return runCode ? runSeeded(runCode, call) : { answer: noReply(call.key), delayMs: 0 };
    },
    message: (index) => {
      const message = script.messages?.[index];
      return typeof message === 'object' ? { text: message.text, file: message.file } : message;
    },
  });
}

export function startOfScript(
  compiled: CompiledFlow,
  { input, request, env, trigger, user, messages, chat, now }: Script,
): EventOf<'run-started'> {
  const at = now === undefined ? undefined : Date.parse(now);
  return startOf(compiled, { input, request, env, trigger, user, chat: chat ?? messages !== undefined, at });
}

function noReply(key: string): CallError {
  return { error: `The script has no reply for "${key}". Add one to its replies.` };
}
