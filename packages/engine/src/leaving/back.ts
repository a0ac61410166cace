import { converses, isBackward, isCorrection, type Link, type StepNode } from '@signalbox/graph';
import type { Execution } from '../machine/execution.ts';
import type { WayBack } from '../machine/view.ts';
import { fillTextOrFail } from '../templates/fill.ts';

/**
 * The ways back that open as the work goes along `link`. One more entry, whose link is no backward path, travels on
 * with the work: the link by which it left its latest prompt. A correction returns there.
 */
export function returnsAlong(execution: Execution, link: Link): WayBack[] {
  const { kind, connection, to } = link;
  const here = { stm: execution.stm, waysBack: execution.waysBack };
  const fromPrompt = converses(execution.step) ? { ...here, link } : latestPromptOf(execution.waysBack);
  const carried = fromPrompt ? [fromPrompt] : [];
  if (kind !== 'connection' || !(connection?.back || converses(to.step))) return carried;
  const opened = to.outgoing
    .filter((backward) => backward.connection === connection && isBackward(backward))
    .flatMap((backward): WayBack[] => {
      const start = (isCorrection(backward) && fromPrompt) || { ...here, link };
      return backward.to === start.link.from ? [{ ...start, link: backward }] : [];
    });
  return [...opened, ...carried];
}

/** Says the backward path's message, and has the step that it returns to read a correction. */
export function goBack(execution: Execution, link: Link): void {
  const { run, frame } = execution;
  if (link.kind === 'goBack' || isCorrection(link)) run.conversation.correcting = frame.prefix + link.to.step.id;
  const message = link.connection?.back?.message;
  if (!message?.trim() || run.failsClosed) return;
  const filled = fillTextOrFail(execution, message);
  if (typeof filled === 'string') execution.say(filled);
  else execution.note(`${filled.error} So the backward path's message was not said.`);
}

/** Where branches have met, the prompt that is further on in the flow. */
function latestPromptOf(waysBack: WayBack[]): WayBack | undefined {
  const promptOf = ({ link }: WayBack): StepNode => link.from;
  let latest: WayBack | undefined;
  for (const each of waysBack) {
    if (!isBackward(each.link) && (!latest || promptOf(each).rank > promptOf(latest).rank)) latest = each;
  }
  return latest;
}
