import { compile, type FormatCallback } from 'html-to-text';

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

export const textOfHtml: (html: string) => string = compile({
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
});
