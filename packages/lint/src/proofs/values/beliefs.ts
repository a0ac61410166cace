import type { Json } from '@signalbox/conditions';
import type { Budget } from '../logic/budget.ts';
import { boundOf, isWithin } from './bounds.ts';
import { clash, isImpossible } from './clashes.ts';
import { type Claim, isBound, sameTransforms } from './facts.ts';
import type { Subject } from './subject.ts';

/** Claims about one value that don't clash. */
export interface Belief {
  /** What holds, and the tightest bounds. */
  firm: Claim[];
  /** What doesn't hold. Two of these never clash, and a long route gathers many. */
  denied: { claim: Claim; rest: Belief['denied'] } | undefined;
  kind: Subject['kind'];
  options: Json[] | undefined;
}

/** What is known before any condition. One of them is true: a marked reply has one for each marker. */
export function beliefsAbout({ givens, kind, options }: Subject): Belief[] {
  return givens.map((claims) => ({
    firm: claims.filter((claim) => claim.truth || isBound(claim.fact)),
    denied: claims.reduce<Belief['denied']>((rest, claim) => (claim.truth ? rest : { claim, rest }), undefined),
    kind,
    options,
  }));
}

/** Those of the beliefs that can take one more claim, with it. */
export function assume(beliefs: Belief[], claim: Claim, budget: Budget): Belief[] {
  return beliefs.flatMap((belief) => {
    const wider = extended(belief, claim, budget);
    const emptiness = wider && emptinessBy(claim, belief.kind);
    return (emptiness ? extended(wider, emptiness, budget) : wider) ?? [];
  });
}

function claimsOf({ firm, denied }: Belief): Claim[] {
  const claims = [...firm];
  for (let each = denied; each; each = each.rest) claims.push(each.claim);
  return claims;
}

function extended(belief: Belief, claim: Claim, budget: Budget): Belief | undefined {
  const isFirm = claim.truth || isBound(claim.fact);
  const rivals = claim.truth ? claimsOf(belief) : belief.firm;
  budget.spend(rivals.length >> 2);
  if (isImpossible(claim, belief.options) || rivals.some((rival) => clash(rival, claim))) return undefined;
  if (!isFirm) return { ...belief, denied: { claim, rest: belief.denied } };
  if (belief.firm.some((other) => isTighter(other, claim))) return belief;
  return { ...belief, firm: [...belief.firm.filter((other) => !isTighter(claim, other)), claim] };
}

function isTighter(a: Claim, b: Claim): boolean {
  return (
    isBound(a.fact) &&
    isBound(b.fact) &&
    sameTransforms(a.fact.through, b.fact.through) &&
    isWithin(boundOf(a), boundOf(b))
  );
}

/** A length of 0 leaves one value. */
function emptinessBy(claim: Claim, kind: Belief['kind']): Claim | undefined {
  const { through } = claim.fact;
  if (through.at(-1) !== 'len' || !claim.truth || boundOf(claim).value !== 0) return undefined;
  return {
    fact: { through: through.slice(0, -1), test: 'is', constant: kind === 'text' ? '' : kind === 'list' ? [] : {} },
    truth: true,
  };
}
