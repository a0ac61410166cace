const MOST_LINES = 10;
const LONGEST_LINE = 200;

type Line = { number: number; text: string };

/** Names each line that went or came. Nothing where lines only moved or were indented, or one is too long to show. */
export function codeChange(before: string, after: string): string | undefined {
  const [olds, news] = [linesOf(before), linesOf(after)];
  const [lost, gained] = [onlyIn(olds, news), onlyIn(news, olds)];
  if ([...lost, ...gained].some(({ text }) => text.length > LONGEST_LINE)) return undefined;
  const parts = [lost.length > 0 && `lost ${shown(lost)}`, gained.length > 0 && `gained ${shown(gained)}`];
  return parts.some(Boolean) ? `the code ${parts.filter(Boolean).join(', and ')}` : undefined;
}

function linesOf(code: string): Line[] {
  return code.split('\n').flatMap((line, at) => (line.trim() ? { number: at + 1, text: line.trim() } : []));
}

/** A line that is there more often than in the other counts too. */
function onlyIn(lines: Line[], others: Line[]): Line[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const left = counts.get(text) ?? 0;
    counts.set(text, left - 1);
    return left <= 0;
  });
}

function shown(lines: Line[]): string {
  const named = lines.slice(0, MOST_LINES).map(({ number, text }) => `line ${number} “${text}”`);
  return named.join(', ') + (lines.length > MOST_LINES ? ` and ${lines.length - MOST_LINES} more` : '');
}
