import { patternFault } from '../compute/patterns.ts';
import type { Parsed } from './fault.ts';
import { FUNCTIONS, isFunctionName, type WrittenName } from './functions.ts';
import { type Checks, parseGrammar } from './grammar.ts';
import { typoAt } from './typos.ts';

const COUNTS = ['no', 'one', 'two', 'three', 'four'];

const checks: Checks = {
  typoAt,
  nameFault(name) {
    if (isFunctionName(name)) return undefined;
    const names = Object.keys(FUNCTIONS);
    const meant = names.find((known) => known.toLowerCase() === name.toLowerCase().replaceAll('_', ''));
    return `There is no function "${name}". ${meant ? `Did you mean ${meant}?` : `There are ${names.join(', ')}.`}`;
  },
  argumentFault(name, args) {
    const { takes, signature, optional = 0, repeats } = FUNCTIONS[name as WrittenName];
    const least = takes.length - optional;
    if (args.length < least || (args.length > takes.length && !repeats)) {
      const more = repeats ? ' or more' : optional > 0 ? ` or ${COUNTS[takes.length]}` : '';
      return {
        message: `${name} takes ${COUNTS[least]}${more} value${least === 1 && !more ? '' : 's'}: ${signature}.`,
      };
    }
    const pattern = name === 'matches' || name === 'extract' ? args[1] : undefined;
    const message = pattern?.type === 'literal' && typeof pattern.value === 'string' && patternFault(pattern.value);
    return message ? { message, range: pattern.range } : undefined;
  },
};

/** For a verdict. */
export function parseExpression(source: string): Parsed {
  return parseGrammar(source, { checks });
}

/** For a value. */
export function parseFormula(source: string): Parsed {
  return parseGrammar(source, { checks, forValue: true });
}
