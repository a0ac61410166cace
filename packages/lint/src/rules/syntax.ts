import { isValueCheck, parseCheck, parseFormula, parsePlaceholder, placeholdersOf } from '@signalbox/conditions';
import { formulasOf } from '@signalbox/graph';
import type { Finding } from '../problem.ts';
import { changeFix, expressionFix, pointAt, ruleFix, templateFix } from '../reading/pointing.ts';
import type { FlowLocation } from '../reading/sites.ts';
import type { LintRule } from '../rule.ts';

export const syntax: LintRule = {
  name: 'syntax',
  inFlow: ({ flow }) =>
    flow.steps.flatMap((step) =>
      formulasOf(step).flatMap(({ place, formula }) => faultsIn(formula, { at: step.id, place })),
    ),
  inCondition(site) {
    const { condition } = site;
    if (!condition || !isValueCheck(condition)) return [];
    const faults = parseCheck(condition).faults?.filter((fault) => fault.kind === 'syntax') ?? [];
    return faults.map((fault) => ({
      ...pointAt(site, fault),
      message: fault.message,
      fixes: fault.fixes?.map(({ label, range, text }) =>
        'expression' in condition
          ? expressionFix(label, site, condition.expression, range, text)
          : ruleFix(label, site, fault, fault.range ? 'formula' : 'field', text),
      ),
    }));
  },
  inTemplate(site, template) {
    if (!template.includes('{{=')) return [];
    const faults = placeholdersOf(template).flatMap((placeholder) =>
      placeholder.path ? [] : (parsePlaceholder(placeholder).faults ?? []),
    );
    return faults.map((fault) => ({
      ...pointAt(site, fault),
      message: fault.message,
      fixes: fault.fixes?.map(({ label, range, text }) => templateFix(label, site, template, range, text)),
    }));
  },
};

function faultsIn(formula: string, location: FlowLocation): Finding[] {
  const { faults = [] } = parseFormula(formula);
  const [, braced] = (faults.length > 0 && /^\s*\{\{=?(.*)\}\}\s*$/s.exec(formula)) || [];
  if (braced !== undefined) {
    const fixes = [changeFix('Remove the braces', location, braced.trim())];
    return [{ ...location, message: 'This is a formula already, so it needs no braces round it.', fixes }];
  }
  return faults.map((fault) => ({
    ...pointAt(location, fault),
    message: fault.message,
    fixes: fault.fixes?.map(({ label, range, text }) => templateFix(label, location, formula, range, text)),
  }));
}
