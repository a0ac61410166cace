import { parseFormula, placeholdersOf, printPath, printTree } from '@signalbox/conditions';
import { valueAt, withValueAt } from '../edits/place.ts';
import type { Place } from '../steps/definition.ts';

/** `before`, with those of the templates and formulas of a later version that say the same in another spelling. */
export function respelled<Owner>(
  before: Owner,
  later: ({ place: Place; text: string } | { place: Place; formula: string })[],
): Owner {
  return later.reduce((owner: Owner, site) => {
    const old = valueAt(owner, site.place);
    const [now, meaningOf] = 'text' in site ? [site.text, templateMeaning] : [site.formula, formulaMeaning];
    const isRespelled = typeof old === 'string' && old !== now && meaningOf(old) === meaningOf(now);
    return isRespelled ? (withValueAt(owner, site.place, now) as Owner) : owner;
  }, before);
}

function formulaMeaning(formula: string): string {
  const { tree } = parseFormula(formula);
  return tree ? printTree(tree) : formula;
}

function templateMeaning(text: string): string {
  const placeholders = placeholdersOf(text);
  const parts = placeholders.map((placeholder, at) => [
    text.slice(placeholders[at - 1]?.end, placeholder.start),
    placeholder.path ? [printPath(placeholder.path), placeholder.optional] : formulaMeaning(placeholder.formula),
  ]);
  return JSON.stringify([parts, text.slice(placeholders.at(-1)?.end)]);
}
