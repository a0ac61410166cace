import { escapeForSlack } from '@signalbox/engine';
import type { Review } from '../../platform/database/generated/client.ts';
import type { Brief } from './brief.ts';

// Neither holds the details, the values, the arguments or the reason, which may quote them: those stay behind the sign-in.

export function letterOf(review: Review, origin: string): { subject: string; text: string } {
  const { id, title } = review;
  const paragraphs = [whatIsAsked(review), `Approve or deny it here:\n${origin}/reviews/${id}`, deadlineOf(review)];
  return { subject: `Review needed: ${title}`, text: `${paragraphs.filter(Boolean).join('\n\n')}\n` };
}

/** In Slack's markup. */
export function slackNoticeOf(review: Review, origin: string): string {
  const lines = [whatIsAsked(review), `It is for ${review.reviewers.join(', ') || 'the admins'}.`, deadlineOf(review)];
  return `${escapeForSlack(lines.filter(Boolean).join('\n'))}\n<${origin}/reviews/${review.id}|Approve or deny it>`;
}

function whatIsAsked({ title, agent, subject }: Review): string {
  if (!agent) return `A run waits for a decision at "${title}".`;
  const { tool }: Pick<Brief, 'tool'> = JSON.parse(subject);
  return `The agent "${agent}" asks to call the tool "${tool ?? title}"${tool ? `: ${title}` : '.'}`;
}

function deadlineOf({ dueAt }: Review): string | null {
  return dueAt && `Your time to decide ends on ${dueAt.toUTCString()}.`;
}
