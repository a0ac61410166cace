import { parseFormula, placeholdersOf, type Range, replaceRange, showValue, tokenize } from '@signalbox/conditions';
import {
  fieldNamesOf,
  itemKeyNames,
  outputTemplatesOf,
  type Place,
  type Step,
  templatesOf,
  WHOLE_FLOW,
} from '@signalbox/graph';
import { templateFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';

interface Braces {
  place: Place;
  range: Range;
  source: string;
  template: string;
}

/** A formula that is never closed counts to the end of its line. */
const BRACES = /\{\{=.*|\{\{[^{}]*\}\}/g;
/** Quoted text, a field after a dot, or a name that could start a path. */
const WORDS = /"[^"]*"|'[^']*'|\.[\p{ID_Continue}-]+|([\p{ID_Start}_][\p{ID_Continue}-]*)/gu;
const ROOTS = ['input', 'stm', 'previous', 'request', 'env'];

const bracesByStep = new WeakMap<Step, Braces[]>();

export const literalBraces: LintRule = {
  name: 'literal-braces',
  *inFlow({ flow, knowledge }) {
    const itemKeys = new Set(flow.steps.flatMap(itemKeyNames));
    const inputs = new Set(fieldNamesOf({ fields: flow.inputs }));
    const isKnown = (name: string): boolean => ROOTS.includes(name) || rootOf(name) !== undefined;
    const rootOf = (name: string): string | undefined =>
      knowledge.writers.has(name) || itemKeys.has(name) ? 'stm' : inputs.has(name) ? 'input' : undefined;
    const owners = [
      ...flow.steps.map((step) => ({ at: step.id, braces: bracesOf(step) })),
      { at: WHOLE_FLOW, braces: bracesIn(outputTemplatesOf(flow)) },
    ];
    for (const { at, braces } of owners) {
      for (const { place, range, source, template } of braces) {
        const isUnclosed = source.startsWith('{{=');
        const key = namesIn(source).find(isKnown);
        if (key === undefined && !isUnclosed) continue;
        const message = isUnclosed
          ? `${showValue(source)} has no closing }}, so it is sent as it is and not worked out.`
          : `${showValue(source)} is no placeholder, so it is sent as it is and ${key} is not filled in. Braces hold one path, or a formula after {{=.`;
        const formula = formulaFor(source.replace(/^\{\{\s*=?|\}\}?$/g, '').trim(), rootOf);
        const site = { at, place };
        const label = isUnclosed ? 'Close it' : 'Make it a formula';
        const fixes = formula ? [templateFix(label, site, template, range, `{{= ${formula} }}`)] : [];
        yield { ...site, range, message, fixes };
      }
    }
  },
};

function bracesOf(step: Step): Braces[] {
  const braces = bracesByStep.get(step) ?? bracesIn(templatesOf(step));
  bracesByStep.set(step, braces);
  return braces;
}

function bracesIn(templates: { place: Place; text: string }[]): Braces[] {
  return templates.flatMap(({ place, text }) => {
    // The placeholders are blanked out, with braces that keep what is round one from being matched.
    const placeholders = placeholdersOf(text);
    const rest =
      placeholders
        .map(({ start, end }, at) => `${text.slice(placeholders[at - 1]?.end, start)} }${' '.repeat(end - start - 2)}`)
        .join('') + text.slice(placeholders.at(-1)?.end);
    return [...rest.matchAll(BRACES)].map(({ 0: source, index: start }) => ({
      place,
      source,
      template: text,
      range: { start, end: start + source.length },
    }));
  });
}

/** A hyphen may be part of a key, or a minus. */
function namesIn(source: string): string[] {
  return [...source.matchAll(WORDS)].flatMap(([, name]) => (name ? [name, ...name.split('-')] : []));
}

/** With the root that a placeholder may leave out put before each name, if that makes it a formula. */
function formulaFor(inside: string, rootOf: (name: string) => string | undefined): string | undefined {
  const formula = tokenize(inside).reduceRight((text, { kind, source, start }) => {
    const root = kind === 'invalid' && rootOf(source.split(/[.[]/, 1).join(''));
    return root ? replaceRange(text, { start, end: start }, `${root}.`) : text;
  }, inside);
  return parseFormula(formula).tree ? formula : undefined;
}
