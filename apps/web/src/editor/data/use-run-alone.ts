import { canRunAlone } from '@signalbox/engine';
import { isPolicy, type StepNode, usesModel } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { modelsQuery } from '../../api/models.ts';
import { useStartPreview } from '../../flow-ui/runs/run-requests.ts';
import { useRunData, useValuesAt } from '../../flow-ui/step-data/use-run-data.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { openDock } from '../../session/panes.ts';
import { toastError } from '../../ui/toast.ts';
import { givenTo } from './given.ts';

interface RunAlone {
  offered: boolean;
  busy: boolean;
  run(): void;
}

/** Runs one step as a preview, on the values before it. Its feed, and anything that it asks, are in the Preview tab. */
export function useRunAlone(node: StepNode): RunAlone {
  const session = useSession();
  const { step } = node;
  const mayRun = useSessionState(({ readOnly, flow }) => !readOnly && !isPolicy(flow));
  const { alone, pinned } = useRunData();
  const values = useValuesAt({ id: step.id, place: [] });
  const starter = useStartPreview('preview');
  const lacksModel = useQuery({ ...modelsQuery, enabled: usesModel(step) }).data?.ready === false;
  return {
    offered: mayRun && canRunAlone(step) && !pinned.has(step.id),
    busy: starter.isPending || alone.get(step.id)?.status === 'running',
    run() {
      const mode = usesModel(step) && lacksModel ? 'rehearsal' : 'real';
      const request = {
        mode,
        input: values.scope.input,
        alone: { step: step.id, given: givenTo(node, values) },
      } as const;
      starter.mutateAsync(request).then(() => openDock(session, 'preview'), toastError);
    },
  };
}
