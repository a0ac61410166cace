import {
  DEFAULT_QUERY,
  FOUND_FIELDS,
  KNOWLEDGE_TOOL,
  resultMisfit,
  SEARCH_LIMITS,
  type StepOf,
} from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { fillText } from '../templates/fill.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';

type Search = Execution<StepOf<'search'>>;

export function* runSearch(execution: Search): Work<Ending> {
  try {
    return withOutput(execution, yield* search(execution));
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

function* search(execution: Search): Work<Ending> {
  const { knowledge = [], limit = SEARCH_LIMITS.usual } = execution.step;
  if (knowledge.length === 0)
    return failedWith({ error: `"${execution.name}" has no knowledge base. Choose one in the step's panel.` });
  const args = { query: queryOf(execution), bases: knowledge, limit };
  const slot = execution.run.takeSlot(execution.id);
  const answer = yield* execution.ask({ kind: 'tool', ...slot, tool: KNOWLEDGE_TOOL, args });
  if ('error' in answer) return { ...failedWith(answer), args };
  const fault = resultMisfit(FOUND_FIELDS, answer.result);
  if (!fault) return { result: answer.result, args };
  return { ...failedWith({ error: `That is not what a search gives: ${fault}.` }), args };
}

/** A user's long message must not fail the step. */
function queryOf(execution: Search): string {
  const { query } = execution.step;
  const filled = fillText(execution, query?.trim() ? query : DEFAULT_QUERY);
  const most = SEARCH_LIMITS.queryCharacters;
  if (filled.length <= most) return filled;
  execution.note(`It searched for the first ${most.toLocaleString('en')} characters of its query.`);
  return filled.slice(0, most).replace(/[\ud800-\udbff]$/, '');
}
