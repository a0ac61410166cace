import type { ModelMessage, TranscriptEntry } from '../calls.ts';
import type { Conversation } from '../machine/conversation.ts';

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
  return transcript.map((entry) => `${entry.role === 'user' ? 'User' : 'Assistant'}: ${wordsOf(entry)}`).join('\n');
}

function wordsOf({ text, file, by }: TranscriptEntry, remark = ''): string {
  // A model knows only two sides, and must not take a person's words for its own.
  if (by) return `(Written by a human colleague, ${by}:) ${text}`;
  return file ? `${text}\n(Attached: ${JSON.stringify(file.name)}${remark})`.trimStart() : text;
}

/** The conversation as a model takes it. Some servers refuse one that doesn't end with the user. */
export function chatMessages({ transcript, files }: Conversation, budget: number): ModelMessage[] {
  const messages = latestEntries(transcript, budget).map((entry): ModelMessage => {
    if (entry.file && files.isShown(entry.file)) return { role: 'user', text: wordsOf(entry), files: [entry.file] };
    return { role: entry.role, text: wordsOf(entry, ', whose content you cannot see') };
  });
  if (messages.at(-1)?.role === 'user') return messages;
  return [...messages, { role: 'user', text: '(The user has said nothing new. It is your turn to speak.)' }];
}
