import MarkdownIt from 'markdown-it';

type Token = ReturnType<typeof parser.parse>[number];

/** Not the page's parser, which takes seconds over a few thousand nested lists. */
const parser = new MarkdownIt();

/** OpenAI takes 4,096 characters at once, but the listener waits for the whole of the first part. */
const PART_LENGTH = 1000;

const ENDS_LINE = /^(paragraph_close|heading_close|tr_close|softbreak|hardbreak)$/;

/** A reply's words as its reader sees them, without Markdown's marks or links' addresses, in parts to be spoken in turn. */
export function spokenParts(markdown: string): string[] {
  // Markdown would take the signs in 2*3*4 for emphasis, and leave 234.
  const source = markdown.replace(/(?<=\d)\*(?=\d)/g, '×');
  const parts = [''];
  for (const piece of piecesOf(wordsOf(parser.parse(source, {})), ['sentence', 'word', 'grapheme'])) {
    const last = parts.pop() ?? '';
    parts.push(...(last.length + piece.length > PART_LENGTH ? [last, piece] : [last + piece]));
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function wordsOf(tokens: Token[]): string {
  let words = '';
  // Read aloud, what is struck out would sound true.
  let struck = 0;
  for (const [at, { type, nesting, content, children }] of tokens.entries()) {
    if (type === 's_open' || type === 's_close') struck += nesting;
    else if (struck > 0) continue;
    else if (ENDS_LINE.test(type)) words += '\n';
    else if (/^t[hd]_open$/.test(type) && tokens[at - 1]?.type !== 'tr_open') words += ', ';
    else words += children ? wordsOf(children) : content;
  }
  return words;
}

/** Cuts at the largest kind of boundary that gives pieces which fit a part. */
function piecesOf(text: string, [granularity, ...finer]: Intl.SegmenterOptions['granularity'][]): string[] {
  if (text.length <= PART_LENGTH) return [text];
  if (!granularity) return [...text];
  const segments = new Intl.Segmenter('en', { granularity }).segment(text);
  return Array.from(segments, ({ segment }) => piecesOf(segment, finer)).flat();
}
