import {
  type FunctionName,
  type Json,
  KIND_WORDS,
  type Kind,
  kindOf,
  kindsTaken,
  printLiteral,
  printTree,
  refusalOfText,
  type Tree,
  type TreeOf,
} from '@signalbox/conditions';
import { fieldNamesOf, valueAt } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding, Fix } from '../problem.ts';
import { certainKind } from '../reading/certain-kind.ts';
import { pointAt, respell, ruleFix } from '../reading/pointing.ts';
import type { ReadingSite } from '../reading/sites.ts';
import type { LintRule } from '../rule.ts';

/** A value in a check, with its kind where that is certain. */
type Side = { tree: Tree; kind: Kind | undefined };

export const typeMismatch: LintRule = {
  name: 'type-mismatch',
  inReading(site, context) {
    const sideOf = (tree: Tree): Side => ({ tree, kind: certainKind(tree, site, context.knowledge) });
    const mismatchIn = (node: Tree): Mismatch => {
      if (node.type === 'call') return wrongArgument(node, node.args.map(sideOf), site);
      if (node.type === 'arithmetic') return wrongTerms(node, node.terms.map(sideOf), site);
      if (node.type === 'negative') return wrongKind(sideOf(node.operand), ['number'], site);
      if (node.type === 'comprehension') return wrongKind(sideOf(node.list), ['list'], site);
      if (node.type !== 'compare') return undefined;
      const [left, right] = [sideOf(node.left), sideOf(node.right)];
      return node.op === 'in'
        ? wrongSearch(node, left, right, site, context)
        : wrongComparison(node, left, right, site);
    };
    const inParts = site.reading.nodes.flatMap((node) => {
      const mismatch = mismatchIn(node);
      return mismatch ? { ...pointAt(site, node), ...mismatch } : [];
    });
    const { reading } = site;
    return !reading.check && reading.isFormula ? [...noList(reading.template, site, context), ...inParts] : inParts;
  },
};

/** The one formula that stands alone is a For each's list. */
function noList(expression: string, site: ReadingSite, context: LintContext): Finding[] {
  const [tree] = site.reading.nodes;
  const kind = tree && certainKind(tree, site, context.knowledge);
  if (!kind || kind === 'list') return [];
  const message = `${expression.trim()} is ${KIND_WORDS[kind]} and not a list, so this step always fails.`;
  return [{ at: site.at, place: site.place, message }];
}

function effectAt({ reading }: ReadingSite): string {
  return reading.check ? 'so this check is undecided and never passes' : 'so working this out is an error';
}

const stated = ({ tree, kind = 'null' }: Side): string => `${printTree(tree)} is ${KIND_WORDS[kind]}`;

type Mismatch = Pick<Finding, 'message' | 'fixes'> | undefined;

function wrongKind(side: Side, kinds: Kind[], site: ReadingSite): Mismatch {
  if (!side.kind || kinds.includes(side.kind)) return undefined;
  const needed = kinds.map((kind) => KIND_WORDS[kind]).join(' or ');
  const reader = kinds.includes('number') ? side.kind === 'text' && 'number' : kinds.includes('text') && 'text';
  return {
    message: `${stated(side)} where ${needed} is needed, ${effectAt(site)}.`,
    fixes: reader ? wrapped(reader, side, site) : [],
  };
}

function wrongArgument({ name }: TreeOf<'call'>, args: Side[], site: ReadingSite): Mismatch {
  const mismatches = args.map((arg, at) => {
    const kinds = kindsTaken(name, at);
    return kinds && (wrongKind(arg, kinds, site) ?? wrongText(name, at, arg.tree, site));
  });
  return mismatches.find(Boolean);
}

/** A unit, zone, pattern or time that is written out can be judged before any run. */
function wrongText(name: FunctionName, at: number, tree: Tree, site: ReadingSite): Mismatch {
  const why = tree.type === 'literal' && typeof tree.value === 'string' && refusalOfText(name, at, tree.value);
  return why ? { message: `${name}() can't take ${printTree(tree)}, ${effectAt(site)}: ${why}.` } : undefined;
}

function wrongTerms({ operators }: TreeOf<'arithmetic'>, terms: Side[], site: ReadingSite): Mismatch {
  const kinds: Kind[] = operators.every((operator) => operator === '+') ? ['number', 'text', 'list'] : ['number'];
  const unfit = terms.find(({ kind }) => kind && !kinds.includes(kind));
  if (unfit) return wrongKind(unfit, kinds, site);
  const first = terms.find(({ kind }) => kind);
  const other = terms.find(({ kind }) => kind && kind !== first?.kind);
  if (!first || !other) return undefined;
  const [text, number] = ['text', 'number'].map((wanted) => [first, other].find(({ kind }) => kind === wanted));
  return {
    message: `${stated(first)} and ${stated(other)}, and "+" takes two of one kind, ${effectAt(site)}.`,
    fixes: text && number ? [...wrapped('number', text, site), ...wrapped('text', number, site)] : [],
  };
}

function wrongComparison({ op }: TreeOf<'compare'>, left: Side, right: Side, site: ReadingSite): Mismatch {
  const sides = [left, right];
  if (op === '==' && sides.some(({ kind }) => kind === 'null')) return undefined;
  if (left.kind && right.kind && left.kind !== right.kind) {
    const text = sides.find(({ kind }) => kind === 'text');
    const readsAsNumber = text && text.tree.type !== 'literal' && sides.some(({ kind }) => kind === 'number');
    return {
      message: `${stated(left)} and ${stated(right)}, ${effectAt(site)}.${readsAsNumber ? ' Read the text with number(), or declare a number field.' : ''}`,
      fixes: [
        ...(readsAsNumber ? wrapped('number', text, site) : []),
        ...recast(left, right, site),
        ...recast(right, left, site),
      ],
    };
  }
  const unordered = op !== '==' && sides.find(({ kind }) => kind && kind !== 'number' && kind !== 'text');
  return unordered
    ? { message: `${stated(unordered)}, and only numbers and texts have an order, ${effectAt(site)}.` }
    : undefined;
}

function wrongSearch(
  { contains }: TreeOf<'compare'>,
  sought: Side,
  holder: Side,
  site: ReadingSite,
  { knowledge }: LintContext,
): Mismatch {
  if (holder.kind === 'list') return wrongItems(sought, holder.tree, site);
  if (holder.kind && holder.kind !== 'text' && (holder.kind !== 'object' || contains)) {
    return {
      message: `${stated(holder)} and can't be searched, ${effectAt(site)}.`,
      fixes: wrapped('text', holder, site),
    };
  }
  if (holder.kind && sought.kind && sought.kind !== 'text') {
    const message = `${stated(sought)}, and only text can be found in ${KIND_WORDS[holder.kind]}, ${effectAt(site)}.`;
    return {
      message,
      fixes:
        sought.tree.type === 'literal'
          ? recast(sought, { ...holder, kind: 'text' }, site)
          : wrapped('text', sought, site),
    };
  }
  if (holder.kind !== 'object' || holder.tree.type !== 'path' || sought.tree.type !== 'literal') return undefined;
  const key = String(sought.tree.value);
  const lacksKey = knowledge
    .sourcesOf(holder.tree.path, site.readPoint)
    .every(({ shape, step }) => step && !shape.asGiven && shape.fields && !fieldNamesOf(shape).includes(key));
  if (!lacksKey) return undefined;
  return {
    message: `${stated(holder)} with no field ${printTree(sought.tree)}, and only its field names are searched, so that is never found. Use text() to search all of it.`,
    fixes: wrapped('text', holder, site),
  };
}

function wrongItems(sought: Side, list: Tree, site: ReadingSite): Mismatch {
  if (list.type !== 'literal' || !sought.kind || sought.kind === 'null') return undefined;
  const kinds = (list.value as Json[]).map(kindOf).filter((kind) => kind !== 'null');
  if (kinds.length === 0 || kinds.includes(sought.kind)) return undefined;
  return { message: `${stated(sought)} and no item of ${printTree(list)} is, ${effectAt(site)}.` };
}

function wrapped(name: 'number' | 'text', { tree }: Side, site: ReadingSite): Fix[] {
  return tree.type === 'literal' ? [] : respell(`Read it with ${name}()`, site, tree, (typed) => `${name}(${typed})`);
}

/** Spells a literal as the other side's kind: `85` for `'85'`, and the other way round. */
function recast({ tree }: Side, { kind }: Side, site: ReadingSite): Fix[] {
  if (tree.type !== 'literal' || typeof tree.value === 'object') return [];
  const text = String(tree.value);
  const value = [text, Number(text), true, false].find(
    (candidate) => kindOf(candidate) === kind && String(candidate) === text,
  );
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) return [];
  const label = `Change to ${printLiteral(value)}`;
  if (tree.range) return respell(label, site, tree, () => printLiteral(value));
  const isWholeValue = valueAt(site.reading.check, ['rules', ...(tree.rule ?? []), 'value']) === tree.value;
  return isWholeValue ? [ruleFix(label, site, tree, 'value', value)] : [];
}
