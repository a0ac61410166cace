import type { StepOf } from '@signalbox/graph';
import { describeTarget } from '../agents/describe.ts';
import { judgeModelOf } from '../agents/models.ts';
import type { AnswerTo } from '../calls.ts';
import { type Decision, subjectOf } from '../leaving/decide.ts';
import { failsClosedAt } from '../leaving/fail-closed.ts';
import { firstThatPasses, type Selection } from '../leaving/first.ts';
import { exhaustion, targetName, type Way, waysBack, waysBy, waysOnward } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import type { Ending } from './behaviour.ts';

export function* runRoute(execution: Execution<StepOf<'route'>>): Work<Ending> {
  const cases = waysOnward(execution).filter((way) => way.link.connection?.exit !== 'otherwise');
  const otherwise = waysBy(execution, 'otherwise').map((way) => ({ ...way, condition: undefined }));
  const lastResorts = [...otherwise, ...waysBack(execution, 'back')];
  if (execution.step.by !== 'model')
    return { selection: yield* firstThatPasses(execution, [...cases, ...lastResorts]) };
  const chosen = yield* chooseByModel(execution, [...cases, ...otherwise.slice(0, 1)]);
  return { selection: chosen.way || chosen.halted ? chosen : yield* firstThatPasses(execution, lastResorts) };
}

function* chooseByModel(execution: Execution, ways: Way[]): Work<Selection> {
  const { run, id } = execution;
  const open = ways.filter((way) => !exhaustion(execution, way));
  const answer = yield* execution.ask({
    kind: 'choice',
    ...run.takeSlot(id),
    ...judgeModelOf(execution),
    options: open.map((way) => optionOf(execution, way)),
    subject: subjectOf(execution),
  });
  const way =
    'choice' in answer ? open.find((each) => [each.id, each.link.connection?.id].includes(answer.choice)) : undefined;
  const decision = execution.record(id, decisionOf(answer, way));
  return { way, halted: failsClosedAt(execution, decision) };
}

function decisionOf(answer: AnswerTo<'choice'>, way: Way | undefined): Decision {
  if ('error' in answer) return { verdict: 'undecided', reason: `the model could not choose: ${answer.error}` };
  const why = answer.why ? `: ${answer.why}` : '';
  if (way) return { verdict: 'true', reason: `the model chose "${targetName(way)}"${why}` };
  const found = answer.choice ? `chose "${answer.choice}", which is none of the routes` : 'found that no route fits';
  return { verdict: 'undecided', reason: `the model ${found}${why}` };
}

function optionOf(execution: Execution, { link }: Way): { id: string; name: string; about: string } {
  const id = link.connection?.id ?? '';
  if (link.connection?.exit === 'otherwise') return { id, name: 'Otherwise', about: 'None of the others fits.' };
  return { id, ...describeTarget(execution, link) };
}
