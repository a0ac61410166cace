import { counted } from '@signalbox/conditions';
import type { EvaluationReport } from '@signalbox/contracts/evaluations';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Download, Play, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { reloadEvaluations } from '../../api/evaluations.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { buttonClass } from '../../ui/button.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';

const ONE = '/flows/:id/evaluations/:evaluationId';

export function EvaluationActions({ flowId, report }: { flowId: string; report: EvaluationReport }): ReactNode {
  const { status, summaries, allowedTools } = report;
  const params = { id: flowId, evaluationId: report.id };
  const navigate = useNavigate();
  const isDeveloper = useHasRole('developer');
  const onSettled = (): Promise<void> => reloadEvaluations(flowId);
  const cancel = useMutation({ mutationFn: () => api.post(`${ONE}/cancel`, { params }), onSettled });
  const resume = useMutation({
    mutationFn: (again: boolean) => api.post(`${ONE}/resume`, { params, body: { again } }),
    onSettled,
  });
  const remove = async (): Promise<void> => {
    await api.delete(ONE, { params });
    await navigate({ to: '/flows/$flowId/evaluations', params: { flowId } });
  };
  const mayResume = isDeveloper || allowedTools.length === 0;
  const open = summaries.reduce((sum, { verdicts }) => sum + verdicts['not-run'] + verdicts['not-judged'], 0);
  return (
    <>
      {status === 'running' && (
        <CommandButton busy={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel
        </CommandButton>
      )}
      {mayResume && (status === 'cancelled' || status === 'stopped') && (
        <CommandButton icon={Play} busy={resume.isPending} onClick={() => resume.mutate(false)}>
          Go on
        </CommandButton>
      )}
      {mayResume && status === 'finished' && open > 0 && (
        <CommandButton icon={RotateCw} busy={resume.isPending} onClick={() => resume.mutate(true)}>
          {`Try ${counted(open, 'open result')} again`}
        </CommandButton>
      )}
      <a download href={api.url(`${ONE}/export`, { params })} className={buttonClass()}>
        <Download aria-hidden size={14} /> Export CSV
      </a>
      {isDeveloper && (
        <RemoveButton
          name="this evaluation"
          consequence="Its results will be deleted. The data set stays."
          remove={remove}
        />
      )}
    </>
  );
}
