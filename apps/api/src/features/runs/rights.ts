import { hasRole } from '@signalbox/contracts/accounts';
import { isPreview, RUN_SOURCES, type RunSummary } from '@signalbox/contracts/runs';
import type { Caller } from '../../platform/access/caller.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';

const controlsRealRuns = (caller: Caller): boolean => caller.kind !== 'person' || hasRole(caller.role, 'developer');

export function checkMayControl(caller: Caller, run: RunSummary): void {
  if (isPreview(run.source) || controlsRealRuns(caller)) return;
  throw new ApiError(403, 'A tester can do this with previews only. A real run needs a developer or an admin.');
}

/** The runs that a caller may cancel. Ending a request denies it, so that is for those who could deny it. */
export function cancellableBy(caller: Caller): Prisma.RunWhereInput {
  const others = controlsRealRuns(caller) ? { source: { not: 'request' } } : { version: null };
  if (caller.kind !== 'person') return others;
  if (caller.role === 'admin') return { source: { in: [...RUN_SOURCES] } };
  const asksThem = { status: 'pending', reviewers: { has: caller.email.toLowerCase() } };
  return { OR: [others, { source: 'request', reviews: { some: asksThem } }] };
}
