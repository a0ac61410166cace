import type { JsonObject } from '@signalbox/conditions';
import type { AgentCall, HandOff } from '@signalbox/engine';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import type { ToolDescription } from '../tools/tool.ts';
import { parametersOf } from './parameters.ts';

type Signal = AgentCall['signals'][number];

/** What it means when the model calls a function. */
export type Meaning = { kind: 'tool' | HandOff['kind']; target: string } | { kind: 'signal'; target: Signal };

const NAME_LENGTH = 64;

const oneText = (name: string, description: string): JsonObject => ({
  type: 'object',
  properties: { [name]: { type: 'string', description } },
  required: [name],
});

const SIGNALS: Record<Signal, { name: string; description: string }> = {
  done: { name: 'report_done', description: 'Call this once all of your instructions have been carried out.' },
  goBack: { name: 'go_back', description: 'Call this when the user corrects an answer given at an earlier step.' },
};
const SIGNAL_PARAMETERS = oneText('message', 'What to say to the user now. Empty if you have already said it.');

const HAND_OFFS: Record<HandOff['kind'], { describe(name: string): string; parameters: JsonObject }> = {
  transfer: {
    describe: (name) => `Hand the whole conversation over to ${name}, who takes over from you.`,
    parameters: oneText('reason', "Why, in one short sentence. The user doesn't see it."),
  },
  delegate: {
    describe: (name) => `Give one sub-task to ${name}. The answer comes back to you, and the user doesn't see it.`,
    parameters: oneText('task', 'The sub-task, with all that is needed to do it.'),
  },
};

/** Tools, hand-offs and signals as the API's functions, whose names allow only 64 letters, digits, `_` and `-`. */
export class Functions {
  readonly offered: ChatCompletionFunctionTool[] = [];
  readonly #meanings = new Map<string, Meaning>();
  readonly #namesByTool = new Map<string, string>();

  constructor(call: AgentCall, tools: ToolDescription[]) {
    for (const { name, description, inputSchema } of tools) {
      const parameters = parametersOf(inputSchema);
      this.#namesByTool.set(name, this.#offer(name, description, parameters, { kind: 'tool', target: name }));
    }
    for (const { kind, to, name, about } of call.handOffs) {
      const { describe, parameters } = HAND_OFFS[kind];
      this.#offer(`${kind}_to_${to}`, `${describe(name)} ${about}`, parameters, { kind, target: to });
    }
    for (const signal of call.signals) {
      const { name, description } = SIGNALS[signal];
      this.#offer(name, description, SIGNAL_PARAMETERS, { kind: 'signal', target: signal });
    }
  }

  nameOf(tool: string): string {
    return this.#namesByTool.get(tool) ?? legalName(tool);
  }

  /** A name that the model made up is passed on as what it looks like, to be refused where the model is told so. */
  meaningOf(name: string): Meaning {
    const [, kind, target = name] = /^(transfer|delegate)_to_(.+)$/.exec(name) ?? [];
    return this.#meanings.get(name) ?? { kind: kind === 'transfer' || kind === 'delegate' ? kind : 'tool', target };
  }

  #offer(wanted: string, description: string, parameters: JsonObject, meaning: Meaning): string {
    let name = legalName(wanted);
    for (let copy = 2; this.#meanings.has(name); copy++) name = legalName(wanted, `_${copy}`);
    this.#meanings.set(name, meaning);
    this.offered.push({ type: 'function', function: { name, description, parameters } });
    return name;
  }
}

function legalName(wanted: string, suffix = ''): string {
  return (wanted.replace(/[^\w-]/g, '_').slice(0, NAME_LENGTH - suffix.length) || '_') + suffix;
}
