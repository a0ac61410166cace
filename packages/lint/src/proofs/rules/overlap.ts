import { isValueCheck } from '@signalbox/conditions';
import { type EventOf, eventsOf, type RunEvent, scriptFromRun } from '@signalbox/engine';
import { applyEdits } from '@signalbox/graph';
import type { Finding } from '../../problem.ts';
import { named } from '../../words.ts';
import { ODD } from '../logic/atoms.ts';
import type { Check } from '../model/model.ts';
import { told, valuesAt } from './in-runs.ts';
import { canHappen, type ProofContext, type ProofRule, type Site, wayName } from './rule.ts';

export const overlap: ProofRule = {
  name: 'overlap',
  atCheck(sites, proof) {
    // One that is never taken has a warning already.
    if (
      !sites.some(
        ({ visit, check }) => check.line && checksValue(check) && canHappen(visit, [check.decided, check.passes]),
      )
    )
      return undefined;
    let isOpen = false;
    for (const site of sites) {
      const { visit, check } = site;
      const { line = [], offered, passes } = check;
      if (!canHappen(visit, [offered, passes, visit.logic.not(check.decided)], ODD)) continue;
      const rival = line
        .slice(0, line.indexOf(check))
        .find((other) => checksValue(other) && canHappen(visit, [offered, passes, other.decided, other.passes], ODD));
      const finding = rival && shown(site, rival, proof);
      if (finding) return finding;
      isOpen ||= rival !== undefined;
    }
    if (isOpen) proof.markUnproved();
    return undefined;
  },
};

function checksValue({ condition }: Check): boolean {
  return condition !== undefined && isValueCheck(condition);
}

function shown({ visit, check }: Site, rival: Check, { trials }: ProofContext): Finding | undefined {
  const { model, node, logic } = visit;
  const decisionsIn = (events: RunEvent[]): EventOf<'decided'>[] =>
    eventsOf(events, 'decided').filter(({ id }) => id === rival.id);
  // A run never decides the later condition, so it is played again with that one in the rival's place.
  const passesBoth = (events: RunEvent[]): boolean => {
    const first = decisionsIn(events).findIndex(({ verdict }) => verdict === 'true');
    if (first < 0) return false;
    const swap = { type: 'change' as const, id: rival.at, place: rival.place, value: check.condition };
    return (
      decisionsIn(trials.runOn((flow) => applyEdits(flow, [swap]), scriptFromRun(events))).findIndex(
        ({ verdict }) => verdict === 'true',
      ) === first
    );
  };
  const formula = logic.and(check.offered, check.passes, rival.decided, rival.passes, visit.reach);
  const events = trials.find({ model, node, formula, allowed: ODD, isShownBy: passesBoth });
  const decision = events && decisionsIn(events).find(({ verdict }) => verdict === 'true');
  if (!events || !decision) return undefined;
  const values = told(valuesAt(visit, [rival, check], events, decision));
  const message = `A run ${values && `in which ${values} `}passes both ${wayName(rival)} and ${wayName(check)}. ${named(visit.step)} takes the first, so their order decides.`;
  return { at: check.at, place: check.place, message, witness: scriptFromRun(events) };
}
