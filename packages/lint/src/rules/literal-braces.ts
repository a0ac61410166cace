import { placeholdersOf, type Range, showValue } from '@signalbox/conditions';
import { itemKeyNames, type Place, type Step, templatesOf } from '@signalbox/graph';
import { fieldNamesOf } from '../reading/descend.ts';
import type { LintRule } from '../rule.ts';

interface Braces {
  place: Place;
  range: Range;
  source: string;
}

const BRACES = /\{\{[^{}]*\}\}/g;
/** Quoted text, a field after a dot, or a name that could start a path. */
const WORDS = /"[^"]*"|'[^']*'|\.[\p{ID_Continue}-]+|([\p{ID_Start}_][\p{ID_Continue}-]*)/gu;
const ROOTS = ['input', 'stm', 'previous'];

const bracesByStep = new WeakMap<Step, Braces[]>();

export const literalBraces: LintRule = {
  name: 'literal-braces',
  *inFlow({ flow, knowledge }) {
    const others = new Set([...ROOTS, ...fieldNamesOf({ fields: flow.inputs }), ...flow.steps.flatMap(itemKeyNames)]);
    const isKnown = (name: string): boolean => knowledge.writers.has(name) || others.has(name);
    for (const step of flow.steps) {
      for (const { place, range, source } of bracesIn(step)) {
        const key = namesIn(source).find(isKnown);
        if (key === undefined) continue;
        const message = `${showValue(source)} is no placeholder, so it is sent as it is and ${key} is not filled in. Braces can hold one path, and nothing else.`;
        yield { at: step.id, place, range, message };
      }
    }
  },
};

function bracesIn(step: Step): Braces[] {
  const braces =
    bracesByStep.get(step) ??
    templatesOf(step).flatMap(({ place, text }) => {
      const placeholders = placeholdersOf(text);
      const [starts, ends] = [
        new Set(placeholders.map(({ start }) => start)),
        new Set(placeholders.map(({ end }) => end)),
      ];
      return [...text.matchAll(BRACES)]
        .map(({ 0: source, index: start }) => ({ place, source, range: { start, end: start + source.length } }))
        .filter(({ range }) => !starts.has(range.start) && !ends.has(range.end));
    });
  bracesByStep.set(step, braces);
  return braces;
}

/** A hyphen may be part of a key, or a minus. */
function namesIn(source: string): string[] {
  return [...source.matchAll(WORDS)].flatMap(([, name]) => (name ? [name, ...name.split('-')] : []));
}
