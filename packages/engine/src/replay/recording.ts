import type { Answer, AnswerTo, Call, CallOf, Question } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { exchangesOf } from '../reports/exchanges.ts';

type Judgement = Extract<AnswerTo<'judge'>, { answers: unknown }>['answers'][number];
type Plain = Exclude<Call, { kind: 'judge' }>;

/** Why a recording can't answer. */
export class Unrecorded {
  readonly at: string;
  readonly reason: string;

  constructor(at: string, wasAsked: boolean) {
    this.at = at;
    this.reason = wasAsked
      ? `What "${at}" asks has changed, so its recorded reply no longer holds.`
      : `"${at}" needs a reply that was never recorded.`;
  }
}

/** A run's answers, each good only for the very thing that was asked. */
export class Recording {
  private readonly entries = new Map<string, { asked: string; answer: Answer | Judgement }>();

  constructor(events: RunEvent[]) {
    for (const { kind, call, answer } of exchangesOf(events)) {
      if (kind !== 'judge') this.entries.set(slotOf(call), { asked: askedBy(call), answer });
      else {
        for (const [place, question] of call.questions.entries()) {
          const own = 'error' in answer ? answer : answer.answers[place];
          if (own) this.entries.set(questionSlot(question), { asked: questionAsked(question, call), answer: own });
        }
      }
    }
  }

  answer(call: Call): Answer | Unrecorded {
    if (call.kind !== 'judge') return this.recall(slotOf(call), askedBy(call), call.step) as Answer | Unrecorded;
    const answers: Judgement[] = [];
    for (const question of call.questions) {
      const own = this.recall(questionSlot(question), questionAsked(question, call), question.key) as
        | Judgement
        | Unrecorded;
      if (own instanceof Unrecorded) return own;
      answers.push(own);
      if (call.firstOnly && 'yes' in own && own.yes) break;
    }
    return { answers };
  }

  private recall(slot: string, asked: string, at: string): Answer | Judgement | Unrecorded {
    const entry = this.entries.get(slot);
    return entry?.asked === asked ? entry.answer : new Unrecorded(at, entry !== undefined);
  }
}

function slotOf(call: Plain): string {
  if (call.kind === 'extract') return `extract ${call.message} ${call.step}`;
  const position = call.kind === 'tool' ? call.usedBy?.position : undefined;
  return `${call.kind} ${call.turn} ${position} ${call.key}`;
}

function questionSlot({ key, turn }: Question): string {
  return `judge ${turn} ${key}`;
}

function questionAsked({ question, siblings }: Question, { model }: CallOf<'judge'>): string {
  return JSON.stringify([question, siblings, model]);
}

/** What an answer depends on. Names and upstream context are left out, so that renaming a step voids nothing. */
function askedBy(call: Plain): string {
  switch (call.kind) {
    case 'agent': {
      const { agent, handOffs } = call;
      const offered = [call.tools, call.knowledge, handOffs.map(({ kind, to }) => [kind, to]), call.signals];
      return JSON.stringify([
        call.instructions,
        agent.role,
        agent.goal,
        agent.instructions,
        call.model,
        call.markers,
        call.fields,
        offered,
      ]);
    }
    case 'tool':
      return JSON.stringify([call.tool, call.args]);
    case 'choice':
      return JSON.stringify([call.options.map(({ id, about }) => [id, about]), call.model]);
    case 'extract':
      return JSON.stringify([call.fields, call.model]);
    case 'review':
      return JSON.stringify(call.reviewers);
  }
}
