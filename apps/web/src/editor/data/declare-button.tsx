import type { JsonObject } from '@signalbox/conditions';
import type { Flow, Step } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import { Tooltip } from '../../ui/tooltip.tsx';
import { withSeen } from './declaring.ts';

interface DeclareButtonProps {
  /** Without it, they are the flow's inputs. */
  stepId?: string;
  samples: JsonObject[];
  variant?: 'ghost' | 'secondary';
}

function declaredIn(flow: Flow, stepId: string | undefined): Flow['inputs'] {
  if (stepId === undefined) return flow.inputs;
  const step: Step | undefined = flow.steps.find(({ id }) => id === stepId);
  return step && 'fields' in step ? step.fields : undefined;
}

/** Shows while the samples have a field that isn't declared. */
export function DeclareButton({ stepId, samples, variant = 'ghost' }: DeclareButtonProps): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const declared = useSessionState(({ flow }) => declaredIn(flow, stepId));
  const hasNews = useMemo(() => withSeen(declared, samples) !== declared, [declared, samples]);
  if (readOnly || !hasNews) return null;
  const label = stepId === undefined ? 'Declare inputs' : 'Declare fields';
  const declare = (): void => {
    session.apply(label, (flow) => {
      const value = withSeen(declaredIn(flow, stepId), samples);
      return [
        stepId === undefined
          ? { type: 'changeFlow', place: ['inputs'], value }
          : { type: 'change', id: stepId, place: ['fields'], value },
      ];
    });
    toast.success(
      stepId === undefined
        ? 'Declared, in Graph settings. Input of another kind is now refused.'
        : 'Declared. A result of another kind now fails this step.',
    );
  };
  return (
    <Tooltip content="So that typos are caught and proofs reach further. None is made required.">
      <Button size="sm" variant={variant} onClick={declare}>
        {label}
      </Button>
    </Tooltip>
  );
}
