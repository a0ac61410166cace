import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { beginGuarantee } from './edits.ts';
import { GuaranteeRow } from './guarantee-row.tsx';
import { Suggestions } from './suggestions.tsx';

export function GuaranteesTab(): ReactNode {
  const session = useSession();
  const guarantees = useSessionState(({ flow }) => flow.guarantees) ?? [];
  const hasSteps = useSessionState(({ flow }) => flow.steps.length > 0);
  const readOnly = useSessionState((state) => state.readOnly);
  return (
    <div className="flex h-full flex-col">
      <div className="flex shrink-0 items-center justify-between gap-3 border-b py-1.5 pr-2 pl-3">
        <p className="min-h-7 content-center text-muted text-xs">
          A guarantee holds in every run: for any input, whatever models and tools answer, and whichever fail.
        </p>
        {!readOnly && (
          <Button size="sm" icon={Plus} disabled={!hasSteps} onClick={() => beginGuarantee(session)}>
            Add a guarantee
          </Button>
        )}
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto pb-2">
        {guarantees.length === 0 ? (
          <p className="px-3 pt-3 font-medium">No guarantees yet</p>
        ) : (
          <ul aria-label="Guarantees">
            {[...guarantees.entries()].map(([place, guarantee]) => (
              <GuaranteeRow key={place} guarantee={guarantee} />
            ))}
          </ul>
        )}
        {!readOnly && <Suggestions />}
      </div>
    </div>
  );
}
