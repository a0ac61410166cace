import { type ComponentProps, memo, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { keepTimesSigns } from './keep-times-signs.ts';
import './reply-text.css';

/** A relative address would lead into Signalbox, and any other scheme may run something. */
const SAFE_ADDRESS = /^(https?:\/\/|mailto:|tel:)/i;
/** Lists or quotes 30 deep on one line. The parser's time grows with the square of that depth, to seconds. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){30}/m;

function SafeLink({ href, children }: ComponentProps<'a'>): ReactNode {
  if (!href) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer nofollow" title={href} className="link">
      {children}
    </a>
  );
}

/** A reply's headings are no part of the page's outline. */
function Heading({ children }: ComponentProps<'p'>): ReactNode {
  return <p className="font-semibold">{children}</p>;
}

const COMPONENTS: Components = {
  a: SafeLink,
  // To fetch a picture would send whatever a model was tricked into putting in its address.
  img: ({ alt }) => alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  ...{ h1: Heading, h2: Heading, h3: Heading, h4: Heading, h5: Heading, h6: Heading },
};

/** A reply as Markdown. HTML in it is shown as it was written. */
export const ReplyText = memo(function ReplyText({ text }: { text: string }): ReactNode {
  if (TOO_DEEP.test(text)) return text;
  return (
    // Emphasis that nests thousands deep overflows the stack.
    <ErrorBoundary fallback={text} resetKeys={[text]}>
      <div className="reply-text">
        <Markdown
          remarkPlugins={[[remarkGfm, { singleTilde: false }], keepTimesSigns]}
          components={COMPONENTS}
          urlTransform={(url) => (SAFE_ADDRESS.test(url) ? url : undefined)}
        >
          {text}
        </Markdown>
      </div>
    </ErrorBoundary>
  );
});
