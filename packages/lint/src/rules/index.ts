import type { LintRule } from '../rule.ts';
import { alwaysWins } from './always-wins.ts';
import { badClock } from './bad-clock.ts';
import { badMemory } from './bad-memory.ts';
import { badResponse } from './bad-response.ts';
import { badReview } from './bad-review.ts';
import { badSql } from './bad-sql.ts';
import { badToolName } from './bad-tool-name.ts';
import { badWait } from './bad-wait.ts';
import { brokenReference } from './broken-reference.ts';
import { clockNeedsInput } from './clock-needs-input.ts';
import { crossesEach } from './crosses-each.ts';
import { deadEnd } from './dead-end.ts';
import { emptyCondition } from './empty-condition.ts';
import { errorStatus } from './error-status.ts';
import { fileFromModel } from './file-from-model.ts';
import { literalBraces } from './literal-braces.ts';
import { missingOtherwise } from './missing-otherwise.ts';
import { mixedConditions } from './mixed-conditions.ts';
import { noAgent } from './no-agent.ts';
import { noExit } from './no-exit.ts';
import { noFallback } from './no-fallback.ts';
import { noRouting } from './no-routing.ts';
import { noTools } from './no-tools.ts';
import { notAFile } from './not-a-file.ts';
import { notInEach } from './not-in-each.ts';
import { notUpstream } from './not-upstream.ts';
import { pastTheCap } from './past-the-cap.ts';
import { placeholder } from './placeholder.ts';
import { proseCheck } from './prose-check.ts';
import { stoppedCheck } from './stopped-check.ts';
import { syntax } from './syntax.ts';
import { typeMismatch } from './type-mismatch.ts';
import { unfinished } from './unfinished.ts';
import { unknownField } from './unknown-field.ts';
import { unknownKey } from './unknown-key.ts';
import { unknownMarker } from './unknown-marker.ts';
import { unreachable } from './unreachable.ts';
import { writeConflict } from './write-conflict.ts';

export const LINT_RULES: LintRule[] = [
  syntax,
  emptyCondition,
  mixedConditions,
  missingOtherwise,
  brokenReference,
  notInEach,
  crossesEach,
  fileFromModel,
  placeholder,
  notAFile,
  unknownKey,
  notUpstream,
  typeMismatch,
  unknownMarker,
  unknownField,
  literalBraces,
  unreachable,
  noExit,
  noAgent,
  unfinished,
  badClock,
  badToolName,
  badWait,
  badResponse,
  badReview,
  badMemory,
  badSql,
  errorStatus,
  stoppedCheck,
  clockNeedsInput,
  deadEnd,
  noTools,
  noRouting,
  alwaysWins,
  writeConflict,
  pastTheCap,
  noFallback,
  proseCheck,
];
