import { counted } from '@signalbox/conditions';
import type { EvaluationEstimate } from '@signalbox/contracts/evaluations';
import { dollars } from '@signalbox/engine';
import { uncheckedInWords } from '@signalbox/engine/evaluations';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';

export function EstimateNote(found: EvaluationEstimate): ReactNode {
  const unanswered = found.tools.flatMap(({ name, hasAnswers }) => (hasAnswers ? [] : name));
  return (
    <div className="flex flex-col gap-2">
      {unanswered.length > 0 && (
        <Callout tone="undecided">
          Nothing answers for {unanswered.join(', ')}, so a row stops where it calls that. See “Tools and people”.
        </Callout>
      )}
      {found.estimate && found.unchecked > 0 && <Callout tone="undecided">{uncheckedInWords(found.unchecked)}</Callout>}
      <Cost {...found} />
    </div>
  );
}

function Cost({ estimate, fault, budgetLeft }: EvaluationEstimate): ReactNode {
  if (!estimate) return <Callout tone="undecided">{fault}</Callout>;
  const { calls, cost, inputTokens, outputTokens, unpriced } = estimate;
  if (calls === 0) return <Callout icon={Coins} title="It is not expected to call a model" />;
  const size = `about ${counted(calls, 'model call')} and ${counted(inputTokens + outputTokens, 'token')}`;
  if (cost === null) {
    const names = unpriced.map((name) => name || 'the default model').join(', ');
    return (
      <Callout tone="undecided" title="The cost is unknown">
        It needs {size}. There is no price for {names}, which an admin can enter on the Models page.
        {budgetLeft !== null && ' Under a budget, a model with no price is not called.'}
      </Callout>
    );
  }
  const isOver = budgetLeft !== null && cost > budgetLeft;
  return (
    <Callout tone={isOver ? 'undecided' : 'neutral'} icon={Coins} title={`Estimated cost: ${dollars(cost)}`}>
      For {size}. Long replies and reasoning cost more.
      {isOver && ` Today’s budget has ${dollars(budgetLeft)} left, and it will stop when that is used up.`}
    </Callout>
  );
}
