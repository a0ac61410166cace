import { definitionOf, type Exit, type Leaving, stepName } from '@signalbox/graph';
import type { ComponentType, ReactNode } from 'react';
import { OptionalCondition } from '../../../flow-ui/conditions/optional-condition.tsx';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { change } from '../../../flow-ui/problems/field-address.ts';
import { conditionLook } from '../../../flow-ui/scene/condition-look.ts';
import { EXIT_NAMES } from '../../../flow-ui/scene/wires.ts';
import { useSession } from '../../../session/context.ts';
import { goTo } from '../../../session/focus.ts';
import { Button } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/choices.tsx';
import { ConnectionOrder } from '../parts/connection-order.tsx';
import type { Ends } from '../parts/ends.ts';
import { LabelField } from '../parts/label-field.tsx';
import { OtherResult } from '../parts/other-result.tsx';
import { RepeatLimit } from '../parts/repeat-limit.tsx';

/** What can be said of a connection depends on how its source is left. */
const BY_LEAVING: Record<Leaving, ComponentType<Ends>> = {
  all: When,
  one: When,
  nothing: When,
  exit: ByExit,
  first: RouteCase,
};

export function ForwardPath(ends: Ends): ReactNode {
  const { connection, source } = ends;
  const Fields = BY_LEAVING[definitionOf(source.step).leaves];
  return (
    <>
      <Fields {...ends} />
      <OtherResult {...ends} />
      <LabelField
        address={{ id: connection.id, place: ['label'] }}
        label={connection.label}
        condition={ignoresCondition(ends) ? undefined : connection.when}
      />
      <RepeatLimit connection={connection} />
    </>
  );
}

function When({ connection: { id, when }, source, target }: Ends): ReactNode {
  const [from, to] = [stepName(source.step), stepName(target)];
  const hasOtherWaysIn = source.outgoing.some((link) => link.to.step === target && link.to.incoming.length > 1);
  const meaning = {
    always: `“${to}” runs whenever “${from}” has finished.`,
    when: `Otherwise “${to}” is skipped${hasOtherWaysIn ? ', unless another connection leads to it' : ''}.`,
  };
  return <OptionalCondition afterStep address={{ id, place: ['when'] }} condition={when} meaning={meaning} />;
}

function ByExit(ends: Ends): ReactNode {
  const session = useSession();
  const { connection, source, target } = ends;
  const options = (definitionOf(source.step).exits ?? []).map((value) => ({ value, label: EXIT_NAMES[value] }));
  return (
    <>
      <Editable className="gap-1.5">
        <Segmented<Exit>
          label="Leaves by"
          value={connection.exit}
          options={options}
          onChange={(exit) => change(session, 'Change an exit', { id: connection.id, place: ['exit'] }, exit)}
        />
      </Editable>
      <p className="wrap-anywhere -mt-2 text-muted text-xs">
        “{stepName(target)}” runs when{' '}
        <button type="button" className="link" onClick={() => goTo(session, { at: source.step.id })}>
          {stepName(source.step)}
        </button>{' '}
        is left this way, and is otherwise skipped.
      </p>
      {connection.when && <When {...ends} />}
      <ConnectionOrder source={source} current={connection.id} />
    </>
  );
}

function RouteCase({ connection, source, target }: Ends): ReactNode {
  const session = useSession();
  const to = stepName(target);
  const address = { id: connection.id, place: ['when'] };
  if (!ignoresCondition({ connection, source })) {
    const meaning = {
      always: `“${to}” gets all the work that no earlier route took.`,
      when: `The first route that passes gets the work. Otherwise “${to}” is skipped.`,
    };
    return (
      <>
        <OptionalCondition afterStep address={address} condition={connection.when} meaning={meaning} />
        <ConnectionOrder source={source} current={connection.id} />
      </>
    );
  }
  return (
    <>
      <p className="wrap-anywhere text-muted">
        {connection.exit === 'otherwise'
          ? `This is the Otherwise: “${to}” gets the work that fits no route.`
          : `A model picks the route. It chooses “${to}” by its name and its agent’s role and goal.`}
      </p>
      {connection.when && (
        <Editable className="items-start gap-2">
          <p className="wrap-anywhere text-muted">Its condition is not used: {conditionLook(connection.when).text}</p>
          <Button size="sm" onClick={() => change(session, 'Remove a condition', address, undefined)}>
            Remove the condition
          </Button>
        </Editable>
      )}
    </>
  );
}

function ignoresCondition({ connection, source: { step } }: Pick<Ends, 'connection' | 'source'>): boolean {
  return connection.exit === 'otherwise' || ('by' in step && step.by === 'model');
}
