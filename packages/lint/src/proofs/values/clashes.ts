import { IMPLEMENTATIONS, type Json, kindOf } from '@signalbox/conditions';
import { boundOf, leaveNothing } from './bounds.ts';
import { type Claim, type Fact, holdsOf, isBound, sameTransforms, startsWithTransforms } from './facts.ts';

// Each answer here must be certain when it is "impossible". Missing a clash only costs a proof.

const PARTS: Fact['test'][] = ['has', 'startsWith', 'endsWith'];

/** Whether no value at all, of a list with these `options` if it has any, makes the claim true. */
export function isImpossible(claim: Claim, options: Json[] | undefined): boolean {
  const { fact, truth } = claim;
  const { through, test, constant } = fact;
  const transform = through.at(-1);
  if (isBound(fact)) {
    const least = transform === 'len' ? 0 : typeof constant === 'string' ? '' : undefined;
    return least !== undefined && leaveNothing(boundOf(claim), { side: 'lower', value: least, inclusive: true });
  }
  if (!truth) return PARTS.includes(test) && constant === '';
  if (options && test === 'hasItem') return !options.includes(constant);
  if (options && test === 'hasItemOfKind') return !options.some((option) => kindOf(option) === constant);
  if (typeof constant !== 'string' || (test !== 'is' && !PARTS.includes(test))) return false;
  if (through.includes('lower') && constant !== constant.toLowerCase()) return true;
  const trimmed =
    test === 'is'
      ? constant.trim()
      : test === 'startsWith'
        ? constant.trimStart()
        : test === 'endsWith'
          ? constant.trimEnd()
          : constant;
  return through.includes('trim') && constant !== trimmed;
}

/** Whether no value makes both claims true. */
export function clash(a: Claim, b: Claim): boolean {
  if (isBound(a.fact) && isBound(b.fact)) {
    return sameTransforms(a.fact.through, b.fact.through) && leaveNothing(boundOf(a), boundOf(b));
  }
  return (a.truth && rulesOut(a.fact, b)) || (b.truth && rulesOut(b.fact, a));
}

function rulesOut(known: Fact, claim: Claim): boolean {
  const { fact, truth } = claim;
  if (!startsWithTransforms(fact.through, known.through)) return false;
  if (known.test === 'is') return holdsOf(fact, known.constant, known.through.length) !== truth;
  const transforms = fact.through.slice(known.through.length).join();
  if (transforms === 'len')
    return leaveNothing(boundOf(claim), { side: 'lower', value: leastLength(known), inclusive: true });
  if (known.test === 'hasItem')
    return fact.test === 'hasItemOfKind' && !truth && kindOf(known.constant) === fact.constant;
  if (!PARTS.includes(known.test)) return false;
  const part = partAfter(transforms, known.constant as string);
  return part !== undefined && partRulesOut(known.test, part, claim);
}

function leastLength({ test, constant }: Fact): number {
  if (PARTS.includes(test)) return IMPLEMENTATIONS.len(constant) as number;
  return test === 'hasItem' || test === 'hasItemOfKind' || test === 'numeric' ? 1 : 0;
}

/** What a part of a text is sure to have become once the text has been through more transforms. */
function partAfter(transforms: string, part: string): string | undefined {
  if (transforms === '') return part;
  // How a Greek sigma is lowered depends on what follows it.
  if (transforms.includes('number') || transforms.includes('len') || part.includes('Σ')) return undefined;
  if (transforms.includes('trim') && (part !== part.trim() || part === '')) return undefined;
  return transforms.includes('lower') ? part.toLowerCase() : part;
}

function partRulesOut(where: Fact['test'], part: string, { fact: { test, constant }, truth }: Claim): boolean {
  const other = constant as string;
  if (test === 'has') return !truth && part.includes(other);
  if (test === 'partOf') return truth && !other.includes(part);
  if (test !== where || (test !== 'startsWith' && test !== 'endsWith')) return false;
  return truth ? !part[test](other) && !other[test](part) : part[test](other);
}
