import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';

export interface LiveFlow {
  id: string;
  slug: string;
  name: string;
  isPolicy: boolean;
  calls: string[];
  versionId: string;
}

/** The published flows and who calls whom. Changes to it take turns, so that two can't close a circle together. */
export class LiveFlows {
  readonly #bySlug: Map<string, LiveFlow>;

  private constructor(flows: LiveFlow[]) {
    this.#bySlug = new Map(flows.map((flow) => [flow.slug, flow]));
  }

  static async hold(tx: Transaction): Promise<LiveFlows> {
    await tx.$executeRaw`select pg_advisory_xact_lock(hashtext('signalbox publishing'))`;
    return LiveFlows.read(tx);
  }

  static async read(tx: Transaction): Promise<LiveFlows> {
    return new LiveFlows(
      await tx.$queryRaw<LiveFlow[]>`
        select flows.id, slug, name, "isPolicy", calls, flow_versions.id as "versionId"
        from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"`,
    );
  }

  /** A flow that a policy calls can decide a request, so it counts as a policy too. */
  decidesRequests(slug: string): boolean {
    const policies = [...this.#bySlug.values()].filter(({ isPolicy }) => isPolicy);
    return this.#reachedFrom(policies.map((policy) => policy.slug)).has(slug);
  }

  without(flowIds: string[]): LiveFlows {
    return new LiveFlows([...this.#bySlug.values()].filter(({ id }) => !flowIds.includes(id)));
  }

  /** The slugs of those that call it, directly or through others. */
  callersOf(slug: string): string[] {
    const callers = new Set([slug]);
    for (const called of callers) {
      for (const flow of this.#bySlug.values()) if (flow.calls.includes(called)) callers.add(flow.slug);
    }
    return [...callers].slice(1);
  }

  /** Stands for all the published versions that the checks of such a flow go through. */
  versionsAround({ slug, calls }: Pick<LiveFlow, 'slug' | 'calls'>): string {
    const around = [...this.#reachedFrom([...calls, ...this.callersOf(slug)])];
    return around
      .map((each) => this.#bySlug.get(each)?.versionId)
      .sort()
      .join();
  }

  checkCanJoin({ slug, calls }: Pick<LiveFlow, 'slug' | 'calls'>): void {
    const back = calls.find((called) => this.#reachedFrom([called]).has(slug));
    if (back !== undefined) {
      const how = back === slug ? 'calls itself' : `calls "${back}", which leads back to it`;
      throw new ApiError(422, `This flow ${how}. Flows can't call each other in a circle.`, { code: 'circle' });
    }
    const missing = calls.find((called) => !this.#bySlug.has(called));
    if (missing !== undefined) {
      throw new ApiError(422, `This flow calls "${missing}", which is not published. Publish that first.`, {
        code: 'missing-flow',
      });
    }
  }

  checkCanLeave(slug: string, hiddenFlowIds: string[]): void {
    const callers = [...this.#bySlug.values()].filter(({ calls }) => calls.includes(slug));
    if (callers.length === 0) return;
    const known = callers.find(({ id }) => !hiddenFlowIds.includes(id));
    const message = known
      ? `The published flow "${known.name}" calls this one. Change or unpublish that first.`
      : "A published flow that you can't see calls this one. Ask an admin.";
    throw new ApiError(409, message, { code: 'in-use' });
  }

  #reachedFrom(slugs: string[]): Set<string> {
    const reached = new Set(slugs);
    for (const slug of reached) for (const called of this.#bySlug.get(slug)?.calls ?? []) reached.add(called);
    return reached;
  }
}
