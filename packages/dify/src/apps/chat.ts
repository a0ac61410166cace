import type { JsonObject } from '@signalbox/conditions';
import type { Position, Step } from '@signalbox/graph';
import { type Answers, answersIn, wordsIn } from '../answers.ts';
import { spread } from '../draft.ts';
import { type Features, takesFiles } from '../dsl.ts';
import { plainAgent } from '../models.ts';
import type { App, Ends, Level } from '../node-context.ts';
import type { Origin } from '../report.ts';
import { CLEARED, inside, slot, stm, type Value } from '../values.ts';
import { formTemplate } from './form-text.ts';

/** Dify 1.9, whose files have version 0.4, began to count the first message as 1. */
const COUNTS_FROM_ZERO = /^(0\.[0-3]\.|$)/;

/**
 * A chatflow runs once for each message. Here that is a loop: a Prompt says the reply and waits, the app's nodes run on
 * the message, and a Set puts the next reply together.
 */
export class Chat {
  /** What is written once, before the first message. */
  readonly initial: JsonObject = {};
  readonly level: Level & { answers: Answers };
  /** The key for a message's file, if anything reads that. */
  attachment: string | undefined;
  private readonly app: App;
  private readonly origin: Origin;
  private readonly query: string;
  private history: { key: string; turns: number } | undefined;

  constructor(app: App, features: Features, version: string, origin: Origin) {
    const { draft, variables } = app;
    this.app = app;
    this.origin = origin;
    this.query = draft.keyFor('query');
    const message: JsonObject = { [this.query]: '{{previous}}' };
    app.message = message;
    const resets: JsonObject = {};
    const answers = answersIn(app.graph, undefined, draft.keyFor('answer'));
    if (!answers.apart) resets[answers.key] = CLEARED;
    this.level = { resets, answers, rounds: 1 };
    variables.declare('sys', 'query', () => ({ formula: stm(this.query), type: 'string' }));
    variables.declare('sys', 'files', () => {
      if (!takesFiles(features)) return { formula: '[]', type: 'array[file]' };
      this.attachment ??= draft.keyFor('attachment');
      this.differs('A message takes one file, and each message costs one more small model call.');
      return { formula: `([${stm(this.attachment)}] if exists(${stm(this.attachment)}) else [])`, type: 'array[file]' };
    });
    const count = draft.keyFor('dialogue_count');
    variables.declare('sys', 'dialogue_count', () => {
      const isFromZero = COUNTS_FROM_ZERO.test(version);
      if (isFromZero)
        this.differs('dialogue_count starts at 0, as it did when this file was made. Since Dify 1.9 it starts at 1.');
      this.initial[count] = isFromZero ? -1 : 0;
      message[count] = slot(`${stm(count)} + 1`);
      return { formula: stm(count), type: 'number' };
    });
    app.history = (turns) => {
      this.history = {
        key: this.history?.key ?? draft.keyFor('history'),
        turns: Math.max(turns, this.history?.turns ?? 0),
      };
      return stm(this.history.key);
    };
  }

  /** Puts the loop round the app's nodes, and gives its first step. */
  close({ entries, loose }: Ends, { opening_statement }: Features): Step {
    const { app, origin, history, attachment, initial } = this;
    const { draft } = app;
    const [chat, reply] = [draft.idFor('chat'), draft.idFor('reply')];
    const inputs = Object.keys(app.inputs).map((name): [string, Value] => [
      name,
      inside({ formula: 'input', type: 'object' }, [name]),
    ]);
    initial[reply] = formTemplate(opening_statement, Object.fromEntries(inputs));
    const { key, apart } = this.level.answers;
    // With no `?`, and with keys cleared only now, the analyser tells of a first message that comes to no Answer.
    const values: JsonObject = { [reply]: apart ? wordsIn(apart) : slot(stm(key)), ...this.level.resets };
    const said = (apart ?? [key]).map((each) => `coalesce(${stm(each)}, '')`);
    if (history) {
      const turn = `'User: ' + ${stm(this.query)} + '\\nAssistant: ' + ${said.join(' + ')}`;
      initial[history.key] = [];
      values[history.key] = slot(`slice(${stm(history.key)} + [${turn}], -${history.turns})`);
    }
    draft.add(
      { id: reply, type: 'set', name: 'Reply', values, position: this.pastTheLast() },
      { ...origin, kind: 'reply' },
    );
    const prompt: Step = {
      id: chat,
      type: 'prompt',
      name: 'Chat',
      agent: plainAgent(draft),
      greeting: wordsIn([reply]),
      instructions: "The user's message has no text. Ask them in one sentence to write what they need.",
      extract: attachment ? { [attachment]: { type: 'file' } } : undefined,
    };
    draft.add(prompt, origin);
    for (const entry of entries)
      draft.connect({ from: chat, label: 'Text', when: { expression: "previous != ''" } }, entry);
    for (const outlet of loose) draft.connect(outlet, reply);
    draft.connect({ from: reply }, chat);
    this.differs('The answers to a message are sent together once all its nodes have run, and are not streamed.');
    this.differs('A message that gets no answer shows a line about a failure.');
    this.differs('A failure that the app does not handle ends the chat, where Dify takes the next message.');
    return prompt;
  }

  private pastTheLast(): Position | undefined {
    const { graph } = this.app;
    const [last] = graph
      .all()
      .flatMap((node) => graph.positionOf(node) ?? [])
      .sort((a, b) => b.x - a.x);
    return spread(last, { x: 360 });
  }

  private differs(message: string): void {
    this.app.draft.remark('differs', { title: this.origin.title, message });
  }
}
