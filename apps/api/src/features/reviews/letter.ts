import type { Review } from '../../platform/database/generated/client.ts';

/** Plain text, and without the arguments or the reason, which may quote them: those stay behind the sign-in. */
export function letterOf({ id, title, agent, dueAt }: Review, origin: string): { subject: string; text: string } {
  const paragraphs = [
    agent ? `The agent "${agent}" asks to call the tool "${title}".` : `A run waits for a decision at "${title}".`,
    `Approve or deny it here:\n${origin}/reviews/${id}`,
    dueAt && `Your time to decide ends on ${dueAt.toUTCString()}.`,
  ];
  return { subject: `Review needed: ${title}`, text: `${paragraphs.filter(Boolean).join('\n\n')}\n` };
}
