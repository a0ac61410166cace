import type { GuaranteeReport, ProvedGuarantee } from '@signalbox/contracts/guarantees';
import { guaranteeName } from '@signalbox/graph';
import { EMPTY_REASON } from '@signalbox/lint';
import type { Caller } from '../../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../../platform/access/visible-flows.ts';
import type { StoredVersion } from '../../../runtime/programs/flow-source.ts';
import type { FlowDeps } from '../deps.ts';
import type { LiveFlows } from '../live-flows.ts';
import type { Subject } from './prover.ts';
import type { Proof } from './prover-thread.ts';

/** One flow, as it would be with the candidate published, and as it is live now. */
interface Affected {
  after: Subject;
  before?: Subject;
}

/**
 * How the candidate's guarantees, and those of the published flows that call it, would stand if it were published.
 * `together` is all that would be published at once.
 */
export async function guaranteeReport(
  deps: FlowDeps,
  viewer: Caller,
  candidate: StoredVersion,
  live: LiveFlows,
  together = [candidate],
): Promise<GuaranteeReport> {
  const [own, ...callers] = await Promise.all(
    (await affectedBy(deps, candidate, live, together)).map(async ({ before, after }) => {
      const { version } = after;
      const proofs = await deps.prover.prove(after);
      const was = before && proofs.some(({ status }) => status !== 'proved') ? await deps.prover.prove(before) : [];
      return {
        flow: { id: version.flowId, name: version.document.name, version: version.number },
        guarantees: proofs.map((proof) => present(version, proof, was, version === candidate)),
      };
    }),
  );
  return withoutHidden({ guarantees: own?.guarantees ?? [], callers }, await hiddenFlowIds(deps.db, viewer));
}

/** The candidate comes first. */
async function affectedBy(
  { flows }: FlowDeps,
  candidate: StoredVersion,
  live: LiveFlows,
  together: StoredVersion[],
): Promise<Affected[]> {
  const subjectOf = async (version: StoredVersion, instead?: StoredVersion[]): Promise<Subject> => ({
    version,
    called: await flows.calledBy(version, instead),
  });
  const own = await subjectOf(candidate, together);
  const published = await flows.published({ id: candidate.flowId });
  const affected: Affected[] = [{ after: own, before: published && (await subjectOf(published)) }];
  for (const slug of live.callersOf(candidate.slug)) {
    if (together.some((each) => each.slug === slug)) continue;
    const version = await flows.published({ slug });
    if (!version?.document.guarantees?.length) continue;
    affected.push({ before: await subjectOf(version), after: await subjectOf(version, together) });
  }
  return affected;
}

function present({ document }: StoredVersion, proof: Proof, earlier: Proof[], isOwn: boolean): ProvedGuarantee {
  const { id, status, fails } = proof;
  const guarantee = document.guarantees?.find((it) => it.id === id);
  const was = status === 'proved' ? undefined : earlier.find((it) => it.id === id);
  const failedBefore = was?.status === 'broken' || (was?.status === 'unproved' && was.missing !== undefined);
  return {
    id,
    name: guarantee ? guaranteeName(guarantee, document) : id,
    status,
    was: was?.status,
    // A caller's that an admin has let go live broken doesn't hold up every flow that it calls.
    blocks: fails && (isOwn || !failedBefore),
    reason: status === 'empty' ? EMPTY_REASON : 'reason' in proof ? proof.reason : undefined,
    witness: 'witness' in proof ? proof.witness : undefined,
  };
}

/** Of a caller that someone can't see, they learn only that it is in the way. */
function withoutHidden(report: GuaranteeReport, hidden: string[]): GuaranteeReport {
  const name = "A guarantee of a flow that you can't see";
  const callers = report.callers.flatMap((caller) => {
    if (!caller.flow || !hidden.includes(caller.flow.id)) return caller;
    const blocking = caller.guarantees.filter(({ blocks }) => blocks);
    const guarantees = blocking.map(({ status }) => ({ id: '', name, status, blocks: true }));
    return guarantees.length > 0 ? { flow: null, guarantees } : [];
  });
  return { ...report, callers };
}
