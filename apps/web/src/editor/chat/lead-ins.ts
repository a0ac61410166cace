import type { Flow, Script } from '@signalbox/graph';
import { engineEventsOf, type Trace } from '../../flow-ui/runs/trace.ts';

/** A conversation that gets to a Prompt, and so gives it a transcript, variables and a way back. */
export interface LeadIn {
  label: string;
  script(): Promise<Script>;
}

/** The chat on screen and the saved tests, where they pass other steps on their way to the Prompt. */
export function leadInsTo(step: string, flow: Flow, chat: Trace | undefined): LeadIn[] {
  const tests = (flow.tests ?? [])
    .filter(({ expect }) => (expect?.ran ? expect.ran.indexOf(step) > 0 : expect?.visited?.includes(step)))
    .map((test) => ({ label: `The test “${test.name}”`, script: async () => test }));
  if (!chat || [...chat.executions.values()].findIndex((execution) => execution.step === step) < 1) return tests;
  const script = async (): Promise<Script> => (await import('@signalbox/engine')).scriptFromRun(engineEventsOf(chat));
  return [{ label: 'The chat on screen', script }, ...tests];
}
