import {
  FUNCTIONS,
  type Json,
  KIND_WORDS,
  type Kind,
  kindOf,
  printLiteral,
  printTree,
  type Tree,
  type TreeOf,
  treeOf,
} from '@signalbox/conditions';
import { valueAt } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding, Fix } from '../problem.ts';
import { fieldNamesOf } from '../reading/descend.ts';
import { pointAt, respell, ruleFix } from '../reading/pointing.ts';
import type { ReadingSite } from '../reading/sites.ts';
import type { LintRule } from '../rule.ts';

/** A value in a check, with its kind where that is certain. */
type Side = { tree: Tree; kind: Kind | undefined };

const UNDECIDED = 'so this check is undecided and never passes';

export const typeMismatch: LintRule = {
  name: 'type-mismatch',
  inReading(site, context) {
    if (!site.reading.check) return site.reading.isFormula ? noList(site.reading.template, site, context) : [];
    const sideOf = (tree: Tree): Side => ({ tree, kind: certainKind(tree, site, context) });
    return site.reading.nodes.flatMap((node) => {
      if (node.type === 'call') return wrongArgument(node, node.args.map(sideOf), site) ?? [];
      if (node.type !== 'compare') return [];
      const [left, right] = [sideOf(node.left), sideOf(node.right)];
      const finding =
        node.op === 'in' ? wrongSearch(node, left, right, site, context) : wrongComparison(node, left, right, site);
      return finding ? { ...pointAt(site, node), ...finding } : [];
    });
  },
};

/** The one formula that stands alone is a For each's list. */
function noList(expression: string, site: ReadingSite, context: LintContext): Finding[] {
  const tree = treeOf({ expression });
  const kind = tree && certainKind(tree, site, context);
  if (!kind || kind === 'list') return [];
  const message = `${expression.trim()} is ${KIND_WORDS[kind]} and not a list, so this step always fails.`;
  return [{ at: site.at, place: site.place, message }];
}

function certainKind(tree: Tree, { readPoint }: ReadingSite, { knowledge }: LintContext): Kind | undefined {
  if (tree.type === 'literal') return kindOf(tree.value);
  if (tree.type === 'call') return FUNCTIONS[tree.name].gives;
  if (tree.type !== 'path') return tree.type === 'list' ? 'list' : 'boolean';
  const [first, ...others] = knowledge.sourcesOf(tree.path, readPoint);
  return others.every(({ shape }) => shape.type === first?.shape.type) ? first?.shape.type : undefined;
}

const stated = ({ tree, kind = 'null' }: Side): string => `${printTree(tree)} is ${KIND_WORDS[kind]}`;

type Mismatch = Pick<Finding, 'message' | 'fixes'> | undefined;

function wrongArgument(call: TreeOf<'call'>, args: Side[], site: ReadingSite): Finding | undefined {
  for (const [at, kinds] of FUNCTIONS[call.name].takes.entries()) {
    const arg = args[at];
    if (!arg?.kind || kinds === 'any' || kinds.includes(arg.kind)) continue;
    const needed = kinds.map((kind) => KIND_WORDS[kind]).join(' or ');
    const message = `${stated(arg)} where ${needed} is needed, ${UNDECIDED}.`;
    return { ...pointAt(site, call), message, fixes: call.name === 'number' ? [] : wrapped('text', arg, site) };
  }
  return undefined;
}

function wrongComparison({ op }: TreeOf<'compare'>, left: Side, right: Side, site: ReadingSite): Mismatch {
  const sides = [left, right];
  if (op === '==' && sides.some(({ kind }) => kind === 'null')) return undefined;
  if (left.kind && right.kind && left.kind !== right.kind) {
    const text = sides.find(({ kind }) => kind === 'text');
    const readsAsNumber = text && text.tree.type !== 'literal' && sides.some(({ kind }) => kind === 'number');
    return {
      message: `${stated(left)} and ${stated(right)}, ${UNDECIDED}.${readsAsNumber ? ' Read the text with number(), or declare a number field.' : ''}`,
      fixes: [
        ...(readsAsNumber ? wrapped('number', text, site) : []),
        ...recast(left, right, site),
        ...recast(right, left, site),
      ],
    };
  }
  const unordered = op !== '==' && sides.find(({ kind }) => kind && kind !== 'number' && kind !== 'text');
  return unordered
    ? { message: `${stated(unordered)}, and only numbers and texts have an order, ${UNDECIDED}.` }
    : undefined;
}

function wrongSearch(
  { contains }: TreeOf<'compare'>,
  sought: Side,
  holder: Side,
  site: ReadingSite,
  { knowledge }: LintContext,
): Mismatch {
  if (holder.kind === 'list') return wrongItems(sought, holder.tree);
  if (holder.kind && holder.kind !== 'text' && (holder.kind !== 'object' || contains)) {
    return { message: `${stated(holder)} and can't be searched, ${UNDECIDED}.`, fixes: wrapped('text', holder, site) };
  }
  if (holder.kind && sought.kind && sought.kind !== 'text') {
    const message = `${stated(sought)}, and only text can be found in ${KIND_WORDS[holder.kind]}, ${UNDECIDED}.`;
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

function wrongItems(sought: Side, list: Tree): Mismatch {
  if (list.type !== 'literal' || !sought.kind || sought.kind === 'null') return undefined;
  const kinds = (list.value as Json[]).map(kindOf).filter((kind) => kind !== 'null');
  if (kinds.length === 0 || kinds.includes(sought.kind)) return undefined;
  return { message: `${stated(sought)} and no item of ${printTree(list)} is, ${UNDECIDED}.` };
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
  if (!tree.rule) return respell(label, site, tree, () => printLiteral(value));
  const isWholeValue = valueAt(site.reading.check, ['rules', ...tree.rule, 'value']) === tree.value;
  return isWholeValue ? [ruleFix(label, site, tree, 'value', value)] : [];
}
