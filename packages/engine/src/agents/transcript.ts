import type { ModelMessage, TranscriptEntry } from '../calls.ts';

/** The end of the conversation, within `budget` characters and not before `from`. The last entry is always there. */
export function latestEntries(transcript: TranscriptEntry[], budget: number, from = 0): TranscriptEntry[] {
  let left = budget;
  const tooEarly = transcript.findLastIndex(({ text }, index) => {
    left -= text.length;
    return index < from || (left < 0 && index < transcript.length - 1);
  });
  return transcript.slice(tooEarly + 1);
}

export function transcriptText(transcript: TranscriptEntry[]): string {
  return transcript.map(({ role, text }) => `${role === 'user' ? 'User' : 'Assistant'}: ${text}`).join('\n');
}

/** The conversation as a model takes it. Some servers refuse one that doesn't end with the user. */
export function chatMessages(transcript: TranscriptEntry[], budget: number): ModelMessage[] {
  const messages: ModelMessage[] = latestEntries(transcript, budget).map(({ role, text }) => ({ role, text }));
  if (messages.at(-1)?.role === 'user') return messages;
  return [...messages, { role: 'user', text: '(The user has said nothing new. It is your turn to speak.)' }];
}
