import { isObject, type JsonObject, stringifyJson } from '@signalbox/conditions';
import type { AnswerTo } from '@signalbox/engine';
import { type Fields, inferFields, resultMisfit, type StepOf } from '@signalbox/graph';
import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { LatestInputs } from '../../../flow-ui/code/latest-inputs.ts';
import { runCode } from '../../../flow-ui/runs/run-code.ts';
import { ValueViewer } from '../../../flow-ui/values/value-viewer.tsx';
import { useSession } from '../../../session/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { Field } from '../../../ui/field.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { changeStep } from '../../fields/step-edits.ts';
import { readJsonObject } from '../../preview/forms/field-texts.ts';

/** One try of a step's code, and the code as it was then. */
export interface Tried {
  code: string;
  answer: AnswerTo<'code'>;
}

interface CodeTrialProps {
  step: StepOf<'code'>;
  latest: LatestInputs;
  tried: Tried | undefined;
  onTried(tried: Tried): void;
}

/** Runs the code in the browser, on the latest preview's values or on ones that are typed in. */
export function CodeTrial({ step, latest, tried, onTried }: CodeTrialProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [isRunning, setRunning] = useState(false);
  const stopper = useRef<AbortController>(undefined);
  useEffect(() => () => stopper.current?.abort(), []);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tried) shown.current?.scrollIntoView({ block: 'nearest' });
  }, [tried]);
  const read = typed === undefined ? { value: latest.inputs } : readJsonObject(typed);

  const run = async (inputs: JsonObject): Promise<void> => {
    const { code = '', timeoutSeconds } = step;
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    setRunning(true);
    const answer = await runCode({ code, inputs, now: Date.now(), timeoutSeconds }, { signal }).catch(
      (thrown: Error) => ({ error: thrown.message }),
    );
    setRunning(false);
    if (!signal.aborted) onTried({ code, answer });
  };
  const startTyping = (): void => {
    const blanks = Object.fromEntries(Object.keys(step.inputs ?? {}).map((name) => [name, null]));
    setTyped(stringifyJson({ ...blanks, ...latest.inputs }, 2));
  };

  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center gap-2.5 text-xs">
        <Button
          size="sm"
          icon={isRunning ? Square : Play}
          disabled={!isRunning && 'fault' in read}
          onClick={() => (isRunning ? stopper.current?.abort() : 'value' in read && run(read.value))}
        >
          {isRunning ? 'Stop' : 'Run code'}
        </Button>
        {(typed !== undefined || Object.keys(step.inputs ?? {}).length > 0) && (
          <button
            type="button"
            className="link"
            onClick={() => (typed === undefined ? startTyping() : setTyped(undefined))}
          >
            {typed === undefined ? 'Type values to try' : 'Use the latest preview’s values'}
          </button>
        )}
      </div>
      {typed === undefined ? (
        latest.notes.length > 0 && (
          <p className="wrap-anywhere text-faint text-xs">
            {latest.notes.join(' ')} Run a preview, or type values to try.
          </p>
        )
      ) : (
        <Field label="Values to try" error={'fault' in read && read.fault}>
          <Textarea
            className="max-h-48 font-mono text-xs"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      )}
      <div ref={shown} aria-live="polite" className="flex flex-col gap-2 empty:hidden">
        {tried && <Outcome step={step} tried={tried} />}
      </div>
    </div>
  );
}

function Outcome({ step, tried: { code, answer } }: { step: StepOf<'code'>; tried: Tried }): ReactNode {
  const session = useSession();
  const result = 'result' in answer ? answer.result : undefined;
  const fault = result === undefined ? undefined : resultMisfit(step.fields, result);
  const fields = isObject(result) ? redeclared(step.fields ?? {}, result) : undefined;
  return (
    <>
      {code !== step.code && <p className="text-faint text-xs">The code has changed since this run.</p>}
      {answer.logs && (
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken p-2 font-mono text-muted text-xs">
          {answer.logs.join('\n')}
        </pre>
      )}
      {'error' in answer && <Callout tone="failed">{answer.error}</Callout>}
      {result !== undefined && <ValueViewer value={result} label="Result" className="max-h-60" />}
      {fault && (
        <Callout tone="undecided">This would fail the step, as it doesn’t fit the declared fields: {fault}.</Callout>
      )}
      {fields && (
        <Button size="sm" className="self-start" onClick={() => changeStep(session, step, ['fields'], fields)}>
          {Object.keys(step.fields ?? {}).length > 0
            ? 'Update its fields from this result'
            : 'Declare its fields from this result'}
        </Button>
      )}
    </>
  );
}

/** Keeps each declared field that the result fits, and adds the result's others. Nothing if that is no change. */
function redeclared(declared: Fields, result: JsonObject): Fields | undefined {
  const kept = Object.entries(declared).filter(([name, field]) => !resultMisfit({ [name]: field }, result));
  const taken = new Set(kept.map(([name]) => name.split('.')[0]));
  const added = Object.entries(inferFields(result)).filter(([name]) => !taken.has(name));
  const isSame = added.length === 0 && kept.length === Object.keys(declared).length;
  return isSame ? undefined : Object.fromEntries([...kept, ...added]);
}
