import { placeholdersOf, type Range } from '@signalbox/conditions';

const OPENING = '{{=';

/** The characters of each formula in a template. One that is not closed yet runs to the end of its line. */
export function formulasIn(template: string): Range[] {
  if (!template.includes(OPENING)) return [];
  const placeholders = placeholdersOf(template);
  const closed = placeholders.flatMap((it) =>
    it.path ? [] : { start: it.formulaStart, end: it.formulaStart + it.formula.length },
  );
  const opening = template.indexOf(OPENING, placeholders.at(-1)?.end);
  const lineEnd = `${template}\n`.indexOf('\n', opening);
  return opening < 0 ? closed : [...closed, { start: opening + OPENING.length, end: lineEnd }];
}
