import type { Source } from '@signalbox/contracts/sources';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';

/** Under a reply. Each opens to the passages that were cited. */
export function Sources({ sources }: { sources?: Source[] }): ReactNode {
  if (!sources?.length) return null;
  return (
    <ul aria-label="Sources" className="mt-1.5 border-t pt-1 text-[0.875em]">
      {[...sources.entries()].map(([place, { file, page, url, passages }]) => (
        <li key={`${place} ${file}`}>
          <details>
            <summary className="flex min-h-6 cursor-pointer items-center gap-1.5 text-muted pointer-coarse:min-h-11 hover:text-ink">
              <BookOpen aria-hidden size={13} className="shrink-0" />
              <span className="underline decoration-dotted underline-offset-2">
                <bdi>{file}</bdi>
                {page && `, page ${page}`}
              </span>
            </summary>
            {[...new Set(passages)].map((text) => (
              <blockquote key={text} dir="auto" className="my-1 whitespace-pre-line border-wire border-s-2 ps-2">
                {text}
              </blockquote>
            ))}
            {url && /^https?:/.test(url) && (
              <a href={url} target="_blank" rel="noreferrer" className="link mb-1 inline-block">
                {url}
              </a>
            )}
          </details>
        </li>
      ))}
    </ul>
  );
}
