import { compileFormulaTree, parseFormula, readsOf, showValue, type Tree, type Worked } from '@signalbox/conditions';
import { type ReactNode, useMemo, useState } from 'react';
import type { FieldAddress } from '../../problems/field-address.ts';
import { useReadables } from '../values/readables.ts';
import { SampleFields } from './sample-fields.tsx';
import { type Trial, useTrial } from './use-trial.ts';

const MOST_SHOWN = 6;

const CAPTIONS: Record<Trial['basis'], string> = {
  request: 'with the test request',
  preview: 'with the latest preview',
  data: 'with the values under Data',
  samples: 'with your samples',
  nothing: 'To see the result, run a preview or',
};

/** What a field's formulas come to, with the values that they read folded away. One that doesn't parse has a problem of its own. */
export function LiveResults({ address, formulas }: { address: FieldAddress; formulas: string[] }): ReactNode {
  const [showsSamples, setShowsSamples] = useState(false);
  const key = JSON.stringify([...new Set(formulas)].slice(0, MOST_SHOWN));
  const { parsed, reads } = useMemo(() => {
    const sources: string[] = JSON.parse(key);
    return {
      parsed: sources.flatMap((source): { source: string; tree: Tree }[] => {
        const { tree } = parseFormula(source);
        return tree ? [{ source, tree }] : [];
      }),
      reads: sources.flatMap((expression) => readsOf({ expression })),
    };
  }, [key]);
  const trial = useTrial(address, reads);
  const readables = useReadables(address);
  const { basis, scope } = trial;
  const isKnown = basis !== 'nothing' || reads.length === 0;
  const results = useMemo(
    () => (isKnown ? parsed.map(({ source, tree }) => ({ source, ...compileFormulaTree(tree)(scope) })) : []),
    [isKnown, parsed, scope],
  );
  if (parsed.length === 0 && reads.length === 0) return null;
  return (
    <fieldset aria-label="Result" className="flex min-w-0 flex-col gap-1 text-xs">
      <div role="status" className="empty:hidden">
        {results.map(({ source, ...worked }) => (
          <p key={source} className="wrap-anywhere">
            {formulas.length > 1 && <code className="text-faint">{source.trim()} </code>}
            <Result {...(worked as Worked)} />
          </p>
        ))}
      </div>
      {reads.length > 0 && (
        <p className="text-faint">
          {CAPTIONS[basis]}
          {basis === 'nothing' || basis === 'request' ? ' ' : ' · '}
          {basis !== 'request' && (
            <button
              type="button"
              className="link"
              aria-expanded={showsSamples}
              onClick={() => setShowsSamples(!showsSamples)}
            >
              {showsSamples ? 'hide values' : 'try values'}
            </button>
          )}
          {basis === 'samples' && (
            <button type="button" className="link ml-2" onClick={trial.clearSamples}>
              clear them
            </button>
          )}
        </p>
      )}
      {showsSamples && basis !== 'request' && <SampleFields reads={reads} trial={trial} readables={readables} />}
    </fieldset>
  );
}

function Result({ value, error }: Worked): ReactNode {
  if (error !== undefined) return <span className="text-failed">Error: {error}</span>;
  return <code className={value === undefined ? 'text-undecided' : 'font-medium'}>= {showValue(value)}</code>;
}
