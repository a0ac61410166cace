import { counted } from '@signalbox/conditions';
import type { Version } from '@signalbox/contracts/flows';
import type { GuaranteeReport, ProvedGuarantee } from '@signalbox/contracts/guarantees';
import { type Flow, guaranteeChanges } from '@signalbox/graph';
import type { UseQueryResult } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { StatusBadge } from '../../flow-ui/guarantees/status.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { AllClear } from './all-clear.tsx';
import { type Breaking, BreakingRun } from './breaking-run.tsx';

interface GuaranteesSectionProps {
  report: UseQueryResult<GuaranteeReport>;
  /** What is live. */
  before?: Flow;
  next: Version;
}

export function GuaranteesSection({ report, before, next }: GuaranteesSectionProps): ReactNode {
  const { id, slug } = useFlowSummary();
  const [shown, show] = useState<Breaking>();
  const lost = useMemo(
    () =>
      (before ? guaranteeChanges(before, next.document) : []).filter(
        ({ kind }) => kind === 'removed' || kind === 'reworded',
      ),
    [before, next],
  );
  const list = (label: string, guarantees: ProvedGuarantee[], of?: Breaking['of']): ReactNode => (
    <ul aria-label={label} className="flex flex-col gap-2 empty:hidden">
      {[...worstFirst(guarantees).entries()].map(([place, guarantee]) => (
        <Row key={place} guarantee={guarantee} onShow={() => of && show({ of, guarantee })} />
      ))}
    </ul>
  );
  return (
    <Section title="Guarantees">
      {lost.length > 0 && (
        <Callout tone="undecided" title={`This version removes or rewords ${counted(lost.length, 'guarantee')}`}>
          <ul aria-label="Removed or reworded" className="flex flex-col gap-1">
            {lost.map(({ id, text }) => (
              <li key={id}>{text}</li>
            ))}
          </ul>
        </Callout>
      )}
      <Loaded query={report}>
        {({ guarantees, callers }) => (
          <>
            {guarantees.length === 0 && (
              <p className="text-muted">This version has no guarantees. The editor’s Guarantees tab suggests some.</p>
            )}
            {list('Guarantees', guarantees, { id, version: next.number })}
            {[...callers.entries()].map(([place, { flow, guarantees }]) => {
              const caller = flow ? `“${flow.name}”, which calls this flow` : 'a flow that calls this one';
              const doubted = guarantees.filter(({ status }) => status !== 'proved');
              return doubted.length === 0 ? (
                <AllClear key={place}>
                  In {caller}: {counted(guarantees.length, 'guarantee')} still proved.
                </AllClear>
              ) : (
                <div key={place} className="flex flex-col gap-2">
                  <h3 className="text-faint text-xs">In {caller}</h3>
                  {list(`Guarantees in ${caller}`, doubted, flow ?? undefined)}
                </div>
              );
            })}
          </>
        )}
      </Loaded>
      {shown && (
        <BreakingRun {...shown} candidate={{ slug, document: next.document }} onClose={() => show(undefined)} />
      )}
    </Section>
  );
}

function worstFirst(guarantees: ProvedGuarantee[]): ProvedGuarantee[] {
  const rank = ({ blocks, status }: ProvedGuarantee): number => Number(blocks) + Number(status !== 'proved');
  return guarantees.toSorted((a, b) => rank(b) - rank(a));
}

function Row({ guarantee, onShow }: { guarantee: ProvedGuarantee; onShow(): void }): ReactNode {
  const { name, status, was, blocks, reason, witness } = guarantee;
  return (
    <li className="flex items-start gap-2">
      <StatusBadge status={blocks && status !== 'broken' ? 'faulty' : status} />
      <div className="wrap-anywhere flex min-w-0 flex-col items-start gap-1">
        <p className={status === 'proved' ? 'text-muted' : 'font-medium'}>{name}</p>
        {reason && (
          <p className="text-muted">
            {was === 'proved' && 'It is proved with what is live now. '}
            {was === 'broken' && status === 'broken' && 'It is broken with what is live now too. '}
            {reason}
          </p>
        )}
        {witness && (
          <Button size="sm" icon={Play} onClick={onShow}>
            Show me
          </Button>
        )}
      </div>
    </li>
  );
}
