import type { StepOf, StepType } from '@signalbox/graph';
import { leaveByAll } from '../leaving.ts';
import type { Visit } from '../visit.ts';
import { visitCondition, visitRoute } from './branching.ts';
import { visitEach } from './each.ts';
import { visitHandover } from './handover.ts';
import { visitPrompt } from './prompt.ts';
import { visitRemember } from './remember.ts';
import { visitRespond } from './respond.ts';
import { visitReview } from './review.ts';
import { visitSubagent } from './subagent.ts';
import { visitWait } from './wait.ts';
import { visitCall, visitFlow, visitSet, visitTrigger } from './work.ts';

/** What each type of step can do. A type with no entry may do anything, and its steps are listed as not proved. */
export const STEP_MODELS: { [Type in StepType]?: (visit: Visit<StepOf<Type>>) => void } = {
  trigger: visitTrigger,
  task: visitCall,
  action: visitCall,
  code: visitCall,
  placeholder: visitCall,
  search: visitCall,
  recall: visitCall,
  remember: visitRemember,
  set: visitSet,
  join: (visit) => leaveByAll(visit),
  flow: visitFlow,
  each: visitEach,
  condition: visitCondition,
  route: visitRoute,
  prompt: visitPrompt,
  subagent: visitSubagent,
  handover: visitHandover,
  review: visitReview,
  wait: visitWait,
  respond: visitRespond,
  end: (visit) => visit.fillTemplates(),
};
