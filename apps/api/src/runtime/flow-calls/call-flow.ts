import { hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import type { AnswerTo, ToolCall } from '@signalbox/engine';
import { fileRefsIn, flowToolOf, startOfFlowTool } from '@signalbox/graph';
import type { Answered } from '@signalbox/providers/answer';
import type { Db } from '../../platform/database/database.ts';
import { ApiError, TooManyError } from '../../platform/http/api-error.ts';
import type { FileStore } from '../files/file-store.ts';
import type { StoredRun } from '../log/load-run.ts';
import { timeOfRun } from '../log/run-id.ts';
import { SUMMARY, summaryOf } from '../log/summaries.ts';
import type { FlowSource } from '../programs/flow-source.ts';
import type { Programs } from '../programs/programs.ts';
import { depthAfter } from '../runs/depth.ts';
import { lineageOf } from '../runs/lineage.ts';
import type { Runs } from '../runs/runs.ts';
import { CALLER_ENDED } from './cancel-called.ts';
import { convertFiles, fileNamedBy } from './file-arguments.ts';
import { toolAnswerOf } from './tool-answer.ts';

interface FlowCallDeps {
  db: Db;
  files: FileStore;
  flows: FlowSource;
  programs: Programs;
  runs: Runs;
}

/** The shortest time for which a run that has ended is kept. */
const KEPT_MS = 86_400_000;

const LOST: AnswerTo<'tool'> = {
  error:
    'There is no record of the run that was to answer this call, so its outcome is unknown. It was not started again.',
  outcomeUnknown: true,
  final: true,
};

/** Starts the run with this `id`, unless it exists, and gives its answer once it has ended. So it is safe to do twice. */
export async function callFlow(
  deps: FlowCallDeps,
  caller: StoredRun,
  call: ToolCall,
  id: string,
): Promise<Answered | undefined> {
  const { db, runs } = deps;
  const find = async (): Promise<RunSummary | undefined> => {
    const row = await db.run.findUnique({ where: { id }, select: SUMMARY });
    return row ? summaryOf(row) : undefined;
  };
  let run = await find();
  if (!run && Date.now() - timeOfRun(id).getTime() > KEPT_MS) return { answer: LOST, cost: null };
  try {
    run ??= await start(deps, caller, call, id);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // A worker that was taken for dead may have started it meanwhile.
    run = await find();
    if (!run) return { answer: { error: error.message, ...(!(error instanceof TooManyError) && { final: true }) } };
  }
  if (hasEnded(run.status)) {
    const answer = await toolAnswerOf(deps, run);
    const given = 'result' in answer ? fileRefsIn(answer.result).map((file) => file.id) : [];
    await deps.files.share(given, { from: id, to: caller.id });
    return { answer, ...(run.cost !== 0 && { cost: run.cost }) };
  }
  if (!(await db.run.count({ where: { id: caller.id, finishedAt: null } }))) await runs.tell(id, CALLER_ENDED);
  return undefined;
}

async function start(
  { flows, runs }: FlowCallDeps,
  caller: StoredRun,
  { id: call, step, tool, args, usedBy }: ToolCall,
  id: string,
): Promise<RunSummary> {
  if (usedBy && !usedBy.tools.includes(tool))
    refuse(`The tool "${tool}" was not offered to this agent, so it was not called.`);
  // The flow's calls would be put to the policy that waits for them, and any developer could change what it answers.
  if (caller.source === 'request') refuse("A policy can't use a flow as a tool. Call it with a Delegate step.");
  const { slug = '', trigger } = flowToolOf(tool) ?? {};
  const version =
    (await flows.usable(slug, caller.flowId)) ?? refuse(`The flow "${slug}" is not published, so it was not called.`);
  const entry = startOfFlowTool(version.document, trigger);
  if ('fault' in entry) refuse(entry.fault);
  const input = await convertFiles(version.document.inputs ?? {}, args, (given) => fileNamedBy(given) ?? given);
  return runs.start({
    ...{ id, flowId: version.flowId, version: version.number, trigger: entry.start.id, input },
    source: 'tool',
    ...lineageOf(caller),
    files: { ofRun: caller.id },
    startedBy: usedBy?.agent.name ?? usedBy?.agent.id,
    asker: { runId: caller.id, call, step },
    depth: depthAfter(caller.depth),
  });
}

function refuse(message: string): never {
  throw new ApiError(409, message);
}
