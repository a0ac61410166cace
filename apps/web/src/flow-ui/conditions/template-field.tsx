import type { Place } from '@signalbox/graph';
import { lazy, type ReactNode, Suspense } from 'react';
import { useVariables } from '../../api/variables.ts';
import { useSession } from '../../session/context.ts';
import { useValuesAt } from '../step-data/use-run-data.ts';
import { CompletingText, type TextProps } from './template/completing-text.tsx';
import { formulasIn } from './template/formula-ranges.ts';
import { readablesAt, withSeenFields } from './values/readables.ts';

// It brings the whole evaluator. Where that can't be fetched, the field does without.
const LiveResults = lazy(() =>
  import('./verdict/live-results.tsx').then(
    (loaded) => ({ default: loaded.LiveResults }),
    () => ({ default: (): ReactNode => null }),
  ),
);

interface TemplateFieldProps extends TextProps {
  /** Or that of the connection whose backward path holds the text. */
  stepId: string;
  /** Where the text sits in its step, so that a click on a problem can select the characters. */
  place?: Place;
  multiline?: boolean;
  /** All of the text is one formula, with no braces round it. */
  isFormula?: boolean;
}

/** A text field that offers the values which its step can read, after `{{`, and shows what its formulas come to. */
export function TemplateField({ stepId, place, ...rest }: TemplateFieldProps): ReactNode {
  const session = useSession();
  const { value, isFormula } = rest;
  const address = { id: stepId, place: place ?? [] };
  const { scope } = useValuesAt(address);
  const variables = useVariables();
  const formulas = isFormula ? [value] : formulasIn(value).map(({ start, end }) => value.slice(start, end));
  return (
    <CompletingText
      {...rest}
      address={place && address}
      readables={() => withSeenFields(readablesAt(session.state.flow, session.state.shape, address, variables), scope)}
    >
      {formulas.length > 0 && (
        <Suspense>
          <LiveResults address={address} formulas={formulas} />
        </Suspense>
      )}
    </CompletingText>
  );
}
