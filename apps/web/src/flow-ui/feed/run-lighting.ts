import type { Execution, Trace } from '../runs/trace.ts';
import type { Light, Lighting, Tone } from '../scene/lighting.ts';

const STEP_LIGHTS: Record<Execution['status'], { tone: Tone; hint: string }> = {
  running: { tone: 'active', hint: 'Running' },
  waiting: { tone: 'waiting', hint: 'Waiting' },
  stopped: { tone: 'stopped', hint: 'Was at work when the run ended' },
  unknown: { tone: 'warning', hint: 'Unknown from here' },
  ok: { tone: 'lit', hint: 'Ran' },
  failed: { tone: 'failed', hint: 'Failed' },
};

/** The path that a run took, with all else dimmed. */
export function lightingOf(trace: Trace): Lighting {
  const lights = new Map<string, Light>();
  for (const [id, { verdict, reason }] of trace.decisions) {
    lights.set(id, { tone: verdict === 'undecided' ? 'warning' : 'dim', hint: reason });
  }
  for (const [id, times] of trace.taken) {
    const decision = trace.decisions.get(id);
    lights.set(id, { tone: 'lit', hint: decision?.verdict === 'true' ? decision.reason : 'Taken', ...repeats(times) });
  }
  for (const [step, reason] of trace.skipped) lights.set(step, { tone: 'dim', hint: `Skipped: ${reason}` });
  const rounds = new Map<string, number>();
  for (const { step, status } of trace.executions.values()) {
    const times = (rounds.get(step) ?? 0) + 1;
    rounds.set(step, times);
    lights.set(step, { ...STEP_LIGHTS[status], ...repeats(times) });
  }
  if (trace.pausedAt !== undefined) lights.set(trace.pausedAt, { tone: 'waiting', hint: 'Paused before this step' });
  return { lights, dimRest: true };
}

function repeats(times: number): Light {
  return times > 1 ? { badge: `×${times}` } : {};
}
