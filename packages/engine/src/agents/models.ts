import { type Agent, definitionOf, nearestModelChoice } from '@signalbox/graph';
import type { AgentCall, ModelCall } from '../calls.ts';
import type { Execution } from '../machine/execution.ts';

/** The step's word comes before its agent's, and that before the flow's. */
export function agentModelOf({ step, frame }: Execution, agent: Agent): ModelCall & Pick<AgentCall, 'settings'> {
  const { model, fallbackModel, ...settings } = nearestModelChoice(
    definitionOf(step).modelChoice?.(step),
    agent,
    frame.compiled.flow.settings,
  );
  return { model, ...(fallbackModel && { fallbackModel }), ...(Object.keys(settings).length > 0 && { settings }) };
}

/** For questions, routing and extraction. A temperature or length that suits the agents' prose would spoil these. */
export function judgeModelOf({ frame }: Execution): ModelCall {
  const { judgeModel, model, fallbackModel } = frame.compiled.flow.settings ?? {};
  return { model: judgeModel || model || undefined, ...(fallbackModel && { fallbackModel }) };
}
