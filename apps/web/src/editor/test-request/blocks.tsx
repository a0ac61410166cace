import { describeCheck, isRule, membersOf, openGroup, type RuleGroup, type Scope } from '@signalbox/conditions';
import { stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { RowVerdictLine, rowVerdicts } from '../../flow-ui/conditions/rules/row-verdicts.tsx';
import { VerdictBadge } from '../../flow-ui/conditions/verdict/verdict-line.tsx';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { scopeAt } from '../../flow-ui/step-data/values-at.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { Badge } from '../../ui/badge.tsx';
import { blocksOf, VERDICT_NAMES } from './try-request.ts';

const TONES = { true: 'passed', false: 'skipped', undecided: 'undecided' } as const;

/** Every Branch and Delegate, and what each of its rules made of the request. */
export function Blocks({ trace }: { trace: Trace }): ReactNode {
  const session = useSession();
  const shape = useSessionState((state) => state.shape);
  return blocksOf(shape).map((step) => {
    const node = shape.node(step.id);
    const scope = node && scopeAt(trace, shape, { node, moment: 'entering' });
    const decision = trace.decisions.get(step.id);
    const verdict = decision?.verdict ?? (scope && 'true');
    return (
      <section key={step.id} aria-label={stepName(step)} className="flex flex-col gap-1.5 border-t pt-2.5 text-xs">
        <div className="flex items-center justify-between gap-2">
          <button
            type="button"
            className="truncate rounded-sm font-semibold hover:underline"
            onClick={() => goTo(session, { at: step.id })}
          >
            {stepName(step)}
          </button>
          {verdict ? (
            <Badge lamp tone={TONES[verdict]}>
              {VERDICT_NAMES[verdict]}
            </Badge>
          ) : (
            <span className="shrink-0 text-faint">Not reached</span>
          )}
        </div>
        {scope && step.when && 'rules' in step.when ? (
          <RuleVerdicts rules={step.when.rules} scope={scope} />
        ) : (
          decision && (
            <RowVerdictLine inPolicy row={{ ...decision, place: [], leavesUndecided: verdict === 'undecided' }} />
          )
        )}
      </section>
    );
  });
}

function RuleVerdicts({ rules, scope }: { rules: RuleGroup; scope: Scope }): ReactNode {
  const verdicts = rowVerdicts(rules, scope);
  const rows = membersOf(rules).map(({ member, place }) => {
    const row = verdicts.get(place.join());
    if (!row || (place.length === 0 && 'all' in member && verdicts.size > 1)) return null;
    return (
      <li
        key={place.join()}
        title={isRule(member) ? describeCheck({ rules: { all: [member] } }) : undefined}
        style={{ paddingLeft: Math.max(0, place.length - ('all' in rules ? 2 : 0)) * 6 }}
      >
        {isRule(member) || verdicts.size === 1 ? (
          <RowVerdictLine inPolicy row={row} />
        ) : (
          <p className="flex items-center gap-2 text-muted">
            <VerdictBadge verdict={row.verdict} /> {openGroup(member).mode === 'all' ? 'All' : 'Any'} of these:
          </p>
        )}
      </li>
    );
  });
  return <ul className="flex flex-col gap-1">{rows}</ul>;
}
