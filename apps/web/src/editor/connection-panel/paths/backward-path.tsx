import { type Connection, converses, definitionOf, returnsOf, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { isBlank } from '../../../flow-ui/conditions/kinds.ts';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { change } from '../../../flow-ui/problems/field-address.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Checkbox } from '../../../ui/toggles.tsx';
import type { Ends } from '../parts/ends.ts';
import { GoingBack, namesOfSteps } from './going-back.tsx';
import { Transition } from './transition.tsx';

export function BackwardPath({ connection, source, target }: Ends): ReactNode {
  const session = useSession();
  const { id, back = {} } = connection;
  const shape = useSessionState((state) => state.shape);
  const ends = returnsOf(shape, connection);
  const to = stepName(target);
  const path = { id, place: ['back'] };
  const update = (part: Connection['back']): void => {
    const fields = Object.entries({ ...back, ...part }).filter(([, value]) => value !== undefined);
    change(session, 'Change a backward path', path, fields.length > 0 ? Object.fromEntries(fields) : undefined);
  };
  if (definitionOf(target).leaves === 'nothing' && !back.when) {
    return <p className="wrap-anywhere text-muted">“{to}” ends the conversation, so there is no way back from it.</p>;
  }
  // A condition that was written is kept under Never, for a change of mind. A blank one would be an error.
  const written = back.when && !isBlank(back.when) ? back.when : undefined;
  const mayCorrect = converses(source.step) && converses(target);
  const always = (
    <p className="wrap-anywhere text-muted text-xs">
      {mayCorrect
        ? 'It never fires by itself. The agent may go back when the user corrects an earlier answer.'
        : 'With no condition it is not taken, so that nothing is repeated unasked.'}
    </p>
  );
  return (
    <>
      <p className="wrap-anywhere text-muted text-xs">
        For retries and corrections: from “{to}” back to{' '}
        {namesOfSteps(ends.length > 0 ? ends : [source], 'disjunction')}
        {ends.length > 1 && ', whichever led here'}, which starts afresh. It is decided when no way onward from “{to}”
        passes.
      </p>
      {!back.never && (
        <Transition
          path={path}
          when={back.when}
          label={back.label}
          onChange={(when) => update({ when })}
          always={always}
        />
      )}
      {ends.length > 0 && <GoingBack connection={connection} />}
      <Editable>
        <Checkbox
          label="Never"
          hint={`The conversation can’t return this way, even if the user asks.${back.never && written ? ' Its condition is kept, and not used.' : ''}`}
          checked={back.never === true}
          onChange={(never) => update({ never: never || undefined, when: written })}
        />
      </Editable>
    </>
  );
}
