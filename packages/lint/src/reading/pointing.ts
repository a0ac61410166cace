import { type Origin, type Path, printPath, printShortPath, type Range, replaceRange } from '@signalbox/conditions';
import { changeAt, valueAt } from '@signalbox/graph';
import type { Finding, Fix } from '../problem.ts';
import type { FlowLocation, Read, ReadingSite } from './sites.ts';

/** Points a finding at the characters, or the rule, that a node came from. */
export function pointAt({ at, place }: FlowLocation, { range, rule }: Origin): Pick<Finding, 'at' | 'place' | 'range'> {
  if (rule) return { at, place: [...place, 'rules', ...rule] };
  return range ? { at, place, range: { start: range.start, end: range.end } } : { at, place };
}

export function changeFix(label: string, { at, place }: FlowLocation, value: unknown): Fix {
  return { label, edits: [changeAt(at, place, value)] };
}

/** Sets the field or the value of the rule that a node came from. */
export function ruleFix(
  label: string,
  site: FlowLocation,
  { rule = [] }: Origin,
  part: 'field' | 'op' | 'value' | 'formula',
  value: unknown,
): Fix {
  return changeFix(label, { at: site.at, place: [...site.place, 'rules', ...rule, part] }, value);
}

export function expressionFix(label: string, site: FlowLocation, expression: string, range: Range, text: string): Fix {
  const location = { at: site.at, place: [...site.place, 'expression'] };
  return { ...changeFix(label, location, replaceRange(expression, range, text)), replace: { range, text } };
}

export function templateFix(label: string, site: FlowLocation, template: string, range: Range, text: string): Fix {
  return { ...changeFix(label, site, replaceRange(template, range, text)), replace: { range, text } };
}

/** Rewrites the characters of a node, given what they are now. Of a rule's nodes, only those of its formula have any. */
export function respell(
  label: string,
  site: ReadingSite,
  { range, rule }: Origin,
  change: (typed: string) => string,
): Fix[] {
  const { reading } = site;
  if (!range) return [];
  if (rule) {
    const formula = valueAt(reading.check, ['rules', ...rule, 'formula']) as string;
    return [
      ruleFix(
        label,
        site,
        { rule },
        'formula',
        replaceRange(formula, range, change(formula.slice(range.start, range.end))),
      ),
    ];
  }
  if (reading.check) {
    const expression = 'expression' in reading.check ? reading.check.expression : '';
    return [expressionFix(label, site, expression, range, change(expression.slice(range.start, range.end)))];
  }
  const text = change(reading.template.slice(range.start, range.end));
  return [templateFix(label, site, reading.template, range, text)];
}

export function readInstead(site: ReadingSite, read: Read, path: Path): Fix[] {
  const inItem = read.inItem?.spell(path.keys.slice(read.inItem.from));
  if (inItem) return respell(`Change to ${inItem}`, site, read, () => inItem);
  const label = `Change to ${printPath(path)}`;
  if (read.rule && !read.range) return [ruleFix(label, site, read, 'field', printPath(path))];
  return respell(label, site, read, (typed) =>
    !read.placeholder?.path || /^stm[.[]/.test(typed) ? printPath(path) : printShortPath(path),
  );
}
