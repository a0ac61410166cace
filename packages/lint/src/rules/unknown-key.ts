import { KIND_WORDS, type Path, type PathKey, parsePath, printPath } from '@signalbox/conditions';
import { fieldNamesOf, readableKeys } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding } from '../problem.ts';
import { consequenceOf, isAlwaysMissing } from '../reading/consequence.ts';
import type { Lookup } from '../reading/knowledge.ts';
import { pointAt, readInstead } from '../reading/pointing.ts';
import { requestFault } from '../reading/request-fault.ts';
import type { Read, ReadingSite } from '../reading/sites.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

type Suggestion = { path: Path; close: boolean } | undefined;

export const unknownKey: LintRule = {
  name: 'unknown-key',
  inReading: (site, context) =>
    site.reading.reads.flatMap((read) => {
      const lookup = context.knowledge.lookUp(read.path, site.readPoint);
      // What is wrong with the list itself is told where the list is read.
      if (read.inItem && (lookup.found !== 'no-field' || lookup.depth < read.inItem.from)) return [];
      if (lookup.found === 'not-in-request') {
        const { message, suggestion } = requestFault(lookup.path, read, site, context);
        return suggesting(message, suggestion, read, site);
      }
      if (lookup.found === 'no-variable') return noVariable(lookup.path, read, site, context);
      if (lookup.found === 'no-field') return unknownField(read, lookup, site, context);
      if (lookup.found !== 'no-writer') return [];
      const each = context.knowledge.eachByKey.get(String(lookup.key));
      if (each) {
        const cause = `${printUpTo(read.path, 1)} can be read only inside ${named(each)}`;
        return { ...pointAt(site, read), message: `${cause}, so ${consequenceOf(read, site, context)}.` };
      }
      const message = `Nothing writes ${printUpTo(read.path, 1)}, so ${consequenceOf(read, site, context)}.`;
      return (
        hyphenated(message, read, site, context) ??
        suggesting(message, nearestKey(read.path, lookup.key, site, context), read, site)
      );
    }),
};

function noVariable({ keys }: Path, read: Read, site: ReadingSite, context: LintContext): Finding {
  const isInput = fieldNamesOf({ fields: context.flow.inputs }).includes('env');
  const root = context.knowledge.has('env') ? 'stm' : isInput ? 'input' : undefined;
  const message = `A variable is read as env.NAME, and has no fields, so ${consequenceOf(read, site, context)}.`;
  return suggesting(message, root && { path: { root, keys: ['env', ...keys] }, close: true }, read, site);
}

function unknownField(
  read: Read,
  lookup: Extract<Lookup, { found: 'no-field' }>,
  site: ReadingSite,
  context: LintContext,
): Finding {
  const { path } = read;
  const { depth, holder, step } = lookup;
  const key = String(path.keys[depth]);
  const nearest = context.nearest(key, () => fieldNamesOf(holder));
  const suggestion = nearest && { path: { ...path, keys: path.keys.with(depth, nearest.name) }, close: nearest.close };
  if (!isAlwaysMissing(lookup)) {
    const declared = step ? `fields that ${named(step)} declares` : 'declared inputs';
    return suggesting(`${printUpTo(path, depth + 1)} is not among the ${declared}.`, suggestion, read, site);
  }
  const cause =
    step && holder.type === 'object' && holder.fields && typeof path.keys[depth] === 'string'
      ? `${named(step)} declares no field "${key}"`
      : `${printUpTo(path, depth)} is ${KIND_WORDS[holder.type ?? 'null']} and has no field "${key}"`;
  return suggesting(`${cause}, so ${consequenceOf(read, site, context)}.`, suggestion, read, site);
}

/** In a formula, `stm.step-2` is a subtraction. */
function hyphenated(message: string, read: Read, site: ReadingSite, { knowledge }: LintContext): Finding | undefined {
  const { reading } = site;
  const source = reading.check ? 'expression' in reading.check && reading.check.expression : reading.template;
  if (!source || !read.range || source[read.range.end] !== '-') return undefined;
  const [typed = ''] = /^[\p{ID_Continue}$.-]+/u.exec(source.slice(read.range.start, read.range.end + 200)) ?? [];
  const path = parsePath(typed);
  if (!path || !knowledge.writers.has(String(path.keys[0]))) return undefined;
  const range = { start: read.range.start, end: read.range.start + typed.length };
  return {
    ...pointAt(site, { range }),
    message: `${message} A name with a hyphen goes in brackets: ${printPath(path)}.`,
    fixes: readInstead(site, { ...read, range }, path),
  };
}

/** An input of that very name, the key that a step of that id writes, or the most alike of the keys in sight. */
function nearestKey(path: Path, key: PathKey, { readPoint }: ReadingSite, context: LintContext): Suggestion {
  if (fieldNamesOf({ fields: context.flow.inputs }).includes(String(key)))
    return { path: { ...path, root: 'input' }, close: true };
  const step = context.shape.node(String(key))?.step;
  const nearest =
    step && 'output' in step && step.output
      ? { name: step.output, close: true }
      : context.nearest(String(key), () => readableKeys(context.shape, readPoint).map((readable) => readable.key));
  return nearest && { path: { ...path, keys: path.keys.with(0, nearest.name) }, close: nearest.close };
}

export function suggesting(message: string, suggestion: Suggestion, read: Read, site: ReadingSite): Finding {
  if (!suggestion) return { ...pointAt(site, read), message };
  const path = printPath(suggestion.path);
  return {
    ...pointAt(site, read),
    message: `${message} ${suggestion.close ? `Did you mean ${path}?` : `The nearest is ${path}.`}`,
    fixes: suggestion.close ? readInstead(site, read, suggestion.path) : [],
  };
}

function printUpTo({ root, keys }: Path, length: number): string {
  return printPath({ root, keys: keys.slice(0, length) });
}
