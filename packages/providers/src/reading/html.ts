import { compile, type FormatCallback, type HtmlToTextOptions } from 'html-to-text';
import type { Contents, ReadJob } from './contents.ts';
import { decode } from './decode.ts';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

/** A row stays on one line, so that a value stays beside its label. */
const nextCell: FormatCallback = (cell, walk, builder) => {
  builder.addInline(' | ');
  walk(cell.children, builder);
};
const spaced: FormatCallback = (paragraph, walk, builder) => {
  walk(paragraph.children, builder);
  builder.addInline(' ');
};
const oneLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const WHOLE = {
  wordwrap: false,
  // Without this, the library cuts a long page short.
  limits: { maxInputLength: Infinity },
  formatters: { nextCell, spaced },
  selectors: [
    ...['img', 'title', 'template', '[hidden]'].map((selector) => ({ selector, format: 'skip' })),
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
    ...['tr', 'dt', 'dd', 'caption'].map((selector) => ({ selector, format: 'block', options: oneLine })),
    ...['td + td', 'th + td', 'td + th', 'th + th'].map((selector) => ({ selector, format: 'nextCell' })),
    ...['td > p', 'th > p'].map((selector) => ({ selector, format: 'spaced' })),
  ],
} satisfies HtmlToTextOptions;

export const textOfHtml: (html: string) => string = compile(WHOLE);

/** Menus would match a search on every page of a site, and a relative link leads nowhere once it has left its page. */
const contentOf = compile({
  ...WHOLE,
  selectors: [
    ...WHOLE.selectors,
    ...['nav', '[role=navigation]', 'svg'].map((selector) => ({ selector, format: 'skip' })),
    { selector: 'a', format: 'inline' },
    ...['a[href^=http]', 'a[href^=mailto]'].map((selector) => ({
      selector,
      format: 'anchor',
      options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['[', ']'] },
    })),
  ],
});

const titleOf = compile({
  wordwrap: false,
  limits: { maxInputLength: Infinity, maxBaseElements: 1 },
  baseElements: { selectors: ['head > title', 'html > title'], returnDomByDefault: false },
});

export function readHtml(job: ReadJob): Contents {
  const html = decode(job);
  if (!job.options.forSearch) return { format: 'html', text: textOfHtml(html) };
  return { format: 'html', text: contentOf(html), title: titleOf(html) };
}
