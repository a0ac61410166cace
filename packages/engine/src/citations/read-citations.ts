import { textsIn } from '@signalbox/graph';
import { objectInText } from '../agents/json-in-text.ts';
import type { AgentCall } from '../calls.ts';
import type { Execution } from '../machine/execution.ts';
import { type Citation, citedBy } from './citations.ts';
import { marksIn, withoutMarks } from './marks.ts';

/** Parts a model's words from their marks. It can cite only the passages that it was `shown`. */
export function readCitations(
  execution: Execution,
  { cites, spoken, fields }: Pick<AgentCall, 'cites' | 'spoken' | 'fields'>,
  shown: Citation[],
  marked: string,
): { text: string; cited: Citation[] } {
  if (!cites) return { text: marked, cited: [] };
  const { run, id: step, number } = execution;
  const cited = citedBy(marked, shown);
  const madeUp = marksIn(marked).filter((mark) => !cited.some((citation) => citation.mark === mark));
  if (madeUp.length > 0) execution.note(`Left out, as the model was shown no such passage: ${madeUp.join(' ')}.`);
  if (!spoken) {
    const parts = fields ? textsIn(objectInText(marked), []).map(({ text }) => text) : [marked];
    for (const part of parts) run.citations.remember(part, citedBy(part, cited));
    if (cited.length > 0) run.emit({ type: 'cited', step, execution: number, cited });
  }
  return { text: withoutMarks(marked), cited };
}
