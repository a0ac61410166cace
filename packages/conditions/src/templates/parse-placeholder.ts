import type { Parsed } from '../syntax/fault.ts';
import { parseFormula } from '../syntax/parse.ts';
import { nodesOf, shifted } from '../syntax/tree.ts';
import type { FormulaPlaceholder } from './placeholders.ts';

/** Its tree or its fault, with every range counted from the start of the template. */
export function parsePlaceholder({ formula, formulaStart, start, end }: FormulaPlaceholder): Parsed {
  const { tree, faults } = parseFormula(formula);
  if (tree) {
    for (const node of nodesOf(tree)) node.range &&= shifted(node.range, formulaStart);
    return { tree };
  }
  const [{ kind, message, range, fixes }] = faults;
  const fault = {
    message,
    range: range && kind === 'syntax' ? shifted(range, formulaStart) : { start, end },
    fixes: fixes?.map((fix) => ({ ...fix, range: shifted(fix.range, formulaStart) })),
  };
  return { faults: [{ kind: 'syntax', ...fault }] };
}
