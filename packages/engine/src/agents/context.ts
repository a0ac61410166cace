import { Failure, textOf } from '@signalbox/conditions';
import { converses, isTrigger, type Step, stepName } from '@signalbox/graph';
import type { Execution } from '../machine/execution.ts';
import type { Contribution } from '../machine/view.ts';
import { latestEntries, transcriptText } from './transcript.ts';

interface Section {
  title: string;
  text: string;
}

/** How far back to look, so that a step costs the same at the end of a long flow as at its start. */
const RESULTS_LOOKED_AT = 100;

/** The work of the steps upstream, nearest first, within the flow's budget. The trace says what was left out. */
export function upstreamWork(execution: Execution, { withConversation }: { withConversation: boolean }): string {
  const budget = execution.frame.compiled.limits.contextBudget;
  const { nearest, goesOn } = nearestFirst(execution.trail);
  const transcript = withConversation ? latestEntries(execution.run.conversation.transcript, budget / 2) : [];
  const sections: Section[] = [
    ...(transcript.length > 0 ? [{ title: 'The conversation', text: transcriptText(transcript) }] : []),
    // A trigger's result is the input, and a prompt's is in the conversation.
    ...nearest.filter(({ step }) => !isTrigger(step) && !converses(step)).map(sectionOf),
    ...(Object.keys(execution.input).length > 0 ? [{ title: 'The input', text: textOf(execution.input) }] : []),
  ];
  const { shown, leftOut } = withinBudget(sections, budget);
  if (leftOut.length > 0)
    execution.note(`Left out of the context, to keep to ${budget} characters: ${leftOut.join(', ')}.`);
  if (goesOn) execution.note(`Left out of the context: all before the nearest ${RESULTS_LOOKED_AT} results.`);
  if (shown.length === 0) return '';
  return ['# Earlier work, nearest first', ...shown.map(({ title, text }) => `## ${title}\n${text}`)].join('\n\n');
}

/** Each step's latest result only. */
function nearestFirst(trail: Contribution[]): { nearest: Contribution[]; goesOn: boolean } {
  const queue = new Set(trail);
  const byStep = new Map<Step, Contribution>();
  let looked = 0;
  for (const contribution of queue) {
    if (looked++ === RESULTS_LOOKED_AT) break;
    if (!byStep.has(contribution.step)) byStep.set(contribution.step, contribution);
    for (const earlier of contribution.earlier) queue.add(earlier);
  }
  return { nearest: [...byStep.values()], goesOn: queue.size > RESULTS_LOOKED_AT };
}

function sectionOf({ step, result }: Contribution): Section {
  return {
    title: stepName(step),
    text: result instanceof Failure ? `This step failed: ${result.error}` : textOf(result),
  };
}

function withinBudget(sections: Section[], budget: number): { shown: Section[]; leftOut: string[] } {
  const shown: Section[] = [];
  const leftOut: string[] = [];
  let left = budget;
  for (const { title, text } of sections) {
    if (text.length <= left) shown.push({ title, text });
    else if (left > 0) {
      shown.push({ title, text: `${text.slice(0, left).replace(/[\ud800-\udbff]$/, '')}\n(cut short)` });
      leftOut.push(`the end of "${title}"`);
    } else leftOut.push(`"${title}"`);
    left -= text.length;
  }
  return { shown, leftOut };
}
