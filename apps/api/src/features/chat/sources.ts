import type { Chat } from '@signalbox/contracts/chat';
import type { Source } from '@signalbox/contracts/sources';
import { type Citation, sourceNameOf } from '@signalbox/engine';
import type { Db } from '../../platform/database/database.ts';
import type { ChatLine } from './chat-view.ts';

type Message = Chat['messages'][number];

/** Lines as their user may see them. It is asked at every read, as a file may have been made private or deleted. */
export async function withPublicSources(db: Db, lines: ChatLine[]): Promise<Message[]> {
  const ids = new Set(lines.flatMap(({ cited = [] }) => cited.flatMap(({ fileId }) => fileId ?? [])));
  const where = { id: { in: [...ids] }, isPublic: true };
  const files = ids.size > 0 ? await db.knowledgeFile.findMany({ where, select: { id: true } }) : [];
  const publicIds = new Set<string | undefined>(files.map(({ id }) => id));
  return lines.map(({ cited = [], ...message }) => {
    const sources = sourcesOf(cited.filter(({ fileId }) => publicIds.has(fileId)));
    return sources.length > 0 ? { ...message, sources } : message;
  });
}

function sourcesOf(cited: Citation[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { fileId, file, page, url, text } of cited) {
    const key = `${fileId} ${page}`;
    sources.set(key, { file, page, url, passages: [...(sources.get(key)?.passages ?? []), text] });
  }
  return [...sources.values()];
}

/** For a channel that carries only text. */
export function textWithSources({ text, sources }: Message): string {
  const lines = sources?.map((source) => ['-', sourceNameOf(source), source.url].filter(Boolean).join(' '));
  return lines ? [text, '', 'Sources:', ...lines].join('\n') : text;
}
