import { Failure } from '@signalbox/conditions';
import { judgementAt } from '../call-kinds/judge.ts';
import type { AnswerTo, Cost, JudgeCall } from '../calls.ts';
import { costOf } from '../reports/costs.ts';
import { eventsOf } from '../reports/exchanges.ts';
import type { Finding } from './checks.ts';
import type { DataRow } from './data-set.ts';
import type { World } from './plan.ts';
import type { Ran } from './ran.ts';

/** Asks all of the questions at once. What is judged goes in the call's subject, which a judge is told is data. */
export async function askJudge(
  questions: string[],
  { row, ran, model }: { row: DataRow; ran: Ran; model?: string },
  world: World,
): Promise<{ findings: Finding[]; cost: Cost }> {
  const { answer, input, events } = ran;
  if (questions.length === 0) return { findings: [], cost: 0 };
  if (answer instanceof Failure) {
    const why = `There is no answer to judge. ${answer.error}`;
    return { findings: questions.map(() => ({ verdict: 'failed', why })), cost: 0 };
  }
  const said = eventsOf(events, 'said').map(({ role, text }) => ({ role, text }));
  const subject = { input, ...(said.length > 0 && { conversation: said }), expected: row.expected, answer };
  const call: JudgeCall = {
    ...{ kind: 'judge', id: 'evaluation.judge', step: '', execution: 0, model, firstOnly: false },
    questions: questions.map((question, turn) => ({ question, key: 'evaluation', turn })),
    subject: { previous: JSON.stringify(subject) },
  };
  const answered = await world.ask(call);
  const findings = questions.map((_, place): Finding => {
    const own = judgementAt(answered.answer as AnswerTo<'judge'>, place);
    if ('error' in own) return { verdict: 'not-judged', why: `The judge gave no verdict. ${own.error}` };
    return {
      verdict: own.yes ? 'passed' : 'failed',
      why: `The judge said ${own.yes ? 'yes' : 'no'}${own.why ? `: ${own.why}` : '.'}`,
    };
  });
  return { findings, cost: costOf(answered) };
}
