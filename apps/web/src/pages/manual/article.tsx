import { Link, useLocation } from '@tanstack/react-router';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import Markdown, { type Components } from 'react-markdown';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { type ManualPage, pictureUrl } from './pages.ts';
import './article.css';

/** The pages are written as files in a repository, where they link to each other and to files that the app hasn't. */
function PageLink({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const [, page, hash] = /^(?:\.\/)?([\w-]+)\.md(?:#(.*))?$/.exec(href) ?? [];
  if (page)
    return (
      <Link to="/manual/$page" params={{ page }} hash={hash}>
        {children}
      </Link>
    );
  return /^(https?:|#)/.test(href) ? (
    <a href={href} rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

const COMPONENTS: Components = {
  a: PageLink,
  img: ({ src = '', alt }) => (
    <img src={pictureUrl(src)} alt={alt} width={1440} height={900} className="rounded-lg border" />
  ),
};

export function Article({ page }: { page: ManualPage }): ReactNode {
  const hash = useLocation({ select: (location) => location.hash });
  useEffect(() => {
    document.getElementById(hash)?.scrollIntoView();
  }, [hash]);
  return (
    <article className="prose prose-sm wrap-break-word mx-auto prose-headings:scroll-mt-6 prose-pre:whitespace-pre-wrap prose-pre:border prose-h1:font-semibold prose-h1:text-2xl prose-headings:tracking-tight">
      <title>{`${page.title} · Signalbox`}</title>
      <Markdown skipHtml remarkPlugins={[remarkGfm]} rehypePlugins={[rehypeSlug]} components={COMPONENTS}>
        {page.text}
      </Markdown>
    </article>
  );
}
