import type { PulledFlow } from '@signalbox/contracts/deploy';
import { CannotRunError, type CompiledFlow, calledFlowNames, compileFlow } from '@signalbox/engine';
import { type Change, diffFlows, type Flow } from '@signalbox/graph';
import { type Behaviour, compareBehaviour } from '@signalbox/lint/proofs';
import type { FlowFile } from './flow-files.ts';
import { fingerprintOf } from './lock-file.ts';
import type { Remote } from './remote.ts';

/** What a file changes on the server. */
export interface Preview {
  /** From the server's draft. */
  changes: Change[];
  /** From what is published, where that is to be replaced and is not the draft. */
  publishedChanges?: Change[];
  /** Against what is published, with the flows that each side calls. */
  behaviour?: Behaviour;
  /** Why the two could not be compared. */
  notCompared?: string;
}

/** By slug, for the files whose flows the server has. */
export async function previewsOf(
  remote: Remote,
  files: Map<string, FlowFile>,
  publishes: boolean,
): Promise<Map<string, Preview>> {
  const onServer = await readWithCalled(remote, files);
  const live = (slug: string): Flow | undefined => onServer.get(slug)?.published ?? undefined;
  const pushed = (slug: string): Flow | undefined => files.get(slug)?.document ?? live(slug);
  const differ = (one?: Flow, other?: Flow): boolean => (one && fingerprintOf(one)) !== (other && fingerprintOf(other));

  const previews = new Map<string, Preview>();
  for (const { slug, document } of files.values()) {
    const { draft, published } = onServer.get(slug) ?? {};
    if (!draft) continue;
    const preview: Preview = { changes: diffFlows(draft, document) };
    previews.set(slug, preview);
    if (!published) continue;
    if (publishes && differ(published, draft)) preview.publishedChanges = diffFlows(published, document);
    const reached = new Set([slug]);
    for (const each of reached) for (const called of callsOf(pushed(each))) reached.add(called);
    if (![...reached].some((each) => differ(live(each), pushed(each)))) continue;
    Object.assign(
      preview,
      compared(() => [compileFlow(published, live), compileFlow(document, pushed)]),
    );
  }
  return previews;
}

function callsOf(flow?: Flow | null): string[] {
  return flow ? calledFlowNames(flow) : [];
}

async function readWithCalled(remote: Remote, files: Map<string, FlowFile>): Promise<Map<string, PulledFlow>> {
  const ids = await remote.list();
  const found = new Map<string, PulledFlow>();
  const wanted = new Set([...files.values()].flatMap(({ slug, document }) => [slug, ...callsOf(document)]));
  for (const slug of wanted) {
    const id = ids.get(slug);
    if (!id) continue;
    const flow = await remote.read(id);
    found.set(slug, flow);
    for (const called of callsOf(flow.published)) wanted.add(called);
  }
  return found;
}

function compared(compile: () => [CompiledFlow, CompiledFlow]): Pick<Preview, 'behaviour' | 'notCompared'> {
  try {
    return { behaviour: compareBehaviour(...compile()) };
  } catch (error) {
    if (error instanceof CannotRunError) return { notCompared: error.message };
    throw error;
  }
}
