import { type Json, sameContent } from '@signalbox/conditions';
import type { Flow, Script } from '@signalbox/graph';
import { EMPTY_REASON, isError } from '@signalbox/lint';
import { useShallow } from 'zustand/react/shallow';
import type { ShownStatus } from '../../flow-ui/guarantees/status.tsx';
import { useSessionState, useSessionStore } from '../../session/context.ts';
import { proverStore } from '../../session/problems/use-prover.ts';
import type { SessionState } from '../../session/session.ts';

export interface Standing {
  status: ShownStatus;
  reason?: string;
  witness?: Script;
  lostAt?: string;
  /** The flow has been edited since. */
  isStale?: boolean;
}

const STOPPED: Standing = { status: 'unproved', reason: 'The analyser stopped. The next edit starts it again.' };

export function useStanding(id: string): Standing {
  const hasStopped = useSessionStore(proverStore, ({ failed }) => failed);
  return useSessionState(useShallow((state) => (hasStopped ? STOPPED : standingOf(state, id))));
}

/** An earlier proof stands until the next arrives, so that nothing blinks, but never for another wording. */
function standingOf({ flow, problems, proofs }: SessionState, id: string): Standing {
  const error = problems.find((problem) => problem.at === id && isError(problem));
  if (error) return { status: 'faulty', reason: error.message };
  const proof = proofs?.guarantees.find((it) => it.id === id);
  if (!proofs || !proof || !sameContent(wordingIn(proofs.of, id), wordingIn(flow, id))) return { status: 'pending' };
  return { ...(proof.status === 'empty' && { reason: EMPTY_REASON }), ...proof, isStale: proofs.of !== flow };
}

function wordingIn({ guarantees }: Flow, id: string): Json {
  return { ...guarantees?.find((it) => it.id === id), name: null } as Json;
}
