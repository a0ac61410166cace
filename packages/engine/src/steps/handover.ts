import { HANDOVER_DEFAULTS, type StepOf } from '@signalbox/graph';
import type { AnswerTo } from '../calls.ts';
import { waysBy } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { fillTextOrFail } from '../templates/fill.ts';
import type { Ending } from './behaviour.ts';

type Handover = Execution<StepOf<'handover'>>;

const UNNAMED = 'A person';

export function* runHandover(execution: Handover): Work<Ending> {
  const { conversation, failsClosed } = execution.run;
  if (!conversation.isChat || failsClosed) {
    execution.note('This run is no chat, so there is nobody for a person to talk to.');
    return waysBy(execution, 'unanswered').length > 0
      ? { result: '', exit: 'unanswered' }
      : { result: '', stops: true };
  }
  execution.notify(filled(execution, execution.step.message) || HANDOVER_DEFAULTS.message);
  conversation.attending.add(execution.id);
  const { act, text = '' } = yield* attend(execution);
  conversation.attending.delete(execution.id);

  const exit = act === 'timeout' ? 'unanswered' : 'returned';
  if (act !== 'end' && waysBy(execution, exit).length > 0) return { result: act === 'return' ? text : '', exit };
  if (act === 'timeout') execution.notify(HANDOVER_DEFAULTS.apology);
  if (!execution.frame.options.caller) conversation.silence.saidGoodbye();
  execution.frame.end();
  return { result: '', stops: true };
}

/** Says what people write, until one of them lets go of the chat for good or none comes. */
function* attend(execution: Handover): Work<AnswerTo<'handover'>> {
  const { step, run } = execution;
  const request = {
    kind: 'handover' as const,
    title: filled(execution, step.title) || execution.name,
    people: step.people ?? [],
    timeoutMinutes: step.timeoutMinutes ?? HANDOVER_DEFAULTS.timeoutMinutes,
    mayReturn: waysBy(execution, 'returned').length > 0,
  };
  let standing: { opens?: true; person?: string } = { opens: true };
  for (;;) {
    const { heard } = run.conversation;
    const answer = yield* execution.ask({ ...request, ...run.takeSlot(execution.id), ...standing });
    const { act, text = '', by = standing.person ?? UNNAMED, hears = 0 } = answer;
    while (run.conversation.heard < heard + hears) yield* execution.listen();
    if (act === 'return' || act === 'end' || act === 'timeout') return answer;
    if (act === 'say') execution.remark(text, { by });
    standing = act === 'leave' ? {} : { person: by };
  }
}

/** A fault in a template must not keep the user from a person. */
function filled(execution: Handover, template: string | undefined): string {
  const text = fillTextOrFail(execution, template);
  if (typeof text === 'string') return text.trim();
  execution.note(text.error);
  return '';
}
