import { FUNCTIONS, type Kind, kindOf, type Path, type Tree } from '@signalbox/conditions';
import type { Knowledge } from './knowledge.ts';
import type { ReadingSite } from './sites.ts';

/** The kind that a part of a formula has whenever it has a value, if that is always the same. */
export function certainKind(tree: Tree, site: ReadingSite, knowledge: Knowledge): Kind | undefined {
  const kindAt = (path: Path): Kind | undefined =>
    shared(knowledge.sourcesOf(path, site.readPoint).map(({ shape }) => shape.type));
  const inner = (part: Tree): Kind | undefined => certainKind(part, site, knowledge);
  switch (tree.type) {
    case 'literal':
      return kindOf(tree.value);
    case 'path':
      return kindAt(tree.path);
    case 'variable': {
      const read = site.reading.reads.find(({ inItem }) => inItem?.node === tree);
      return read && kindAt(read.path);
    }
    case 'lookup':
      return undefined;
    case 'call':
      if (tree.name === 'coalesce') return shared(tree.args.map(inner));
      return tree.name === 'slice' ? inner(tree.args[0] as Tree) : FUNCTIONS[tree.name].gives;
    case 'list':
    case 'comprehension':
      return 'list';
    case 'object':
      return 'object';
    case 'negative':
      return 'number';
    case 'arithmetic':
      return tree.operators.every((operator) => operator === '+')
        ? shared(tree.terms.map(inner).filter(Boolean))
        : 'number';
    case 'choice':
      return shared([inner(tree.chosen), inner(tree.otherwise)]);
    default:
      return 'boolean';
  }
}

function shared([first, ...others]: (Kind | undefined)[]): Kind | undefined {
  return others.every((kind) => kind === first) ? first : undefined;
}
