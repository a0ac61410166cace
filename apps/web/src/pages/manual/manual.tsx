import { Link } from '@tanstack/react-router';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Input } from '../../ui/input.tsx';
import { Empty } from '../../ui/states.tsx';
import { Article } from './article.tsx';
import { CONTENTS, PAGES } from './pages.ts';

function Contents(): ReactNode {
  const [typed, setTyped] = useState('');
  const words = typed.toLowerCase().split(/\s+/);
  const groups = CONTENTS.map(({ heading, pages }) => ({
    heading,
    pages: pages.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word))),
  })).filter(({ pages }) => pages.length > 0);
  return (
    <nav
      aria-label="Manual"
      className="shrink-0 overflow-y-auto p-2 max-md:max-h-40 max-md:border-b md:w-60 md:border-r"
    >
      <Input
        type="search"
        aria-label="Search the manual"
        placeholder="Search the manual…"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {groups.map(({ heading, pages }) => (
        <div key={heading}>
          <p className="px-2 pt-4 pb-1 font-medium text-faint text-xs">{heading}</p>
          {pages.map(({ name, title }) => (
            <Link
              key={name}
              to="/manual/$page"
              params={{ page: name }}
              className="block rounded-md px-2 py-1 text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
            >
              {title}
            </Link>
          ))}
        </div>
      ))}
      {groups.length === 0 && <p className="p-2 text-muted">No page has those words.</p>}
    </nav>
  );
}

export function Manual({ name }: { name: string }): ReactNode {
  const page = PAGES.get(name);
  return (
    <div className="flex min-h-0 flex-1 bg-surface max-md:flex-col">
      <Contents />
      <section
        key={name}
        aria-label="Page"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a page with no link must still scroll by keyboard
        tabIndex={0}
        className="min-w-0 flex-1 overflow-y-auto p-4 -outline-offset-2 md:p-8"
      >
        {page ? <Article page={page} /> : <Empty icon={BookOpen} title="The manual has no such page" />}
      </section>
    </div>
  );
}
