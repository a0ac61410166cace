import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segmented } from '../../ui/choices.tsx';
import { Editable } from '../flows/editable.tsx';
import { ProblemsAt } from '../problems/problem-list.tsx';
import { change, inside, type Site } from '../problems/site.ts';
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

export function ResultEditor({ site, result }: { site: Site; result: ToolResult }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <Editable>
        <Segmented
          label="Result"
          value={result}
          options={RESULTS}
          onChange={(value) => change('Edit a condition', inside(site, 'result'), value)}
        />
      </Editable>
      <p className="text-faint text-xs">{MEANINGS[result]}</p>
      <ProblemsAt site={site} />
      <LatestDecision site={site} />
    </div>
  );
}
