import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Editable } from '../flows/editable.tsx';
import { change, type FieldAddress, inside } from '../problems/field-address.ts';
import { ProblemsAt } from '../problems/problem-list.tsx';
import { LatestDecision } from './verdict/latest-decision.tsx';

export type ToolResult = 'success' | 'failure';

const RESULTS = [
  { value: 'success', label: 'Success', icon: Check },
  { value: 'failure', label: 'Failure', icon: X },
] as const;

const MEANINGS: Record<ToolResult, string> = {
  success: 'Passes when the step, and its last tool call, did not fail.',
  failure: 'Passes when the step, or its last tool call, failed. The next step can read why in {{previous.error}}.',
};

export function ResultEditor({ address, result }: { address: FieldAddress; result: ToolResult }): ReactNode {
  const session = useSession();
  return (
    <div className="flex flex-col gap-2">
      <Editable>
        <Segmented
          label="Result"
          value={result}
          options={RESULTS}
          onChange={(value) => change(session, 'Edit a condition', inside(address, 'result'), value)}
        />
      </Editable>
      <p className="text-faint text-xs">{MEANINGS[result]}</p>
      <ProblemsAt address={address} />
      <LatestDecision address={address} />
    </div>
  );
}
