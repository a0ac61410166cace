import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { passagesQuery } from '../../api/knowledge.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Input } from '../../ui/input.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';

export function TrySearch({ slug }: { slug: string }): ReactNode {
  const [words, setWords] = useState('');
  return (
    <Section title="Try a search">
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setWords(String(new FormData(event.currentTarget).get('words')).trim());
        }}
      >
        <Input
          name="words"
          type="search"
          maxLength={500}
          aria-label="Words to look for"
          placeholder="A question, or words to look for"
        />
        <Button type="submit" icon={Search}>
          Search
        </Button>
      </form>
      {words ? (
        <Passages slug={slug} words={words} />
      ) : (
        <p className="text-muted">See what an agent would be handed.</p>
      )}
    </Section>
  );
}

function Passages({ slug, words }: { slug: string; words: string }): ReactNode {
  return (
    <Loaded query={useQuery(passagesQuery(slug, words))}>
      {({ passages, notice }) => (
        <>
          {notice && <Callout tone="undecided">{notice}</Callout>}
          {passages.length > 0 ? (
            <ol aria-label="Passages" className="flex flex-col gap-2">
              {[...passages.entries()].map(([rank, { file, page, text }]) => (
                <li key={rank} className="wrap-anywhere rounded-lg border bg-surface px-3 py-2">
                  <p className="mb-1 text-faint text-xs">{page ? `${file}, page ${page}` : file}</p>
                  <p dir="auto" className="whitespace-pre-line">
                    {text}
                  </p>
                </li>
              ))}
            </ol>
          ) : (
            <p className="text-muted">No passage has any of those words.</p>
          )}
        </>
      )}
    </Loaded>
  );
}
