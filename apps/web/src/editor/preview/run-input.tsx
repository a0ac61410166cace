import { type JsonObject, sameContent } from '@signalbox/conditions';
import {
  type Flow,
  type GivenRequest,
  isPolicy,
  SAMPLE_FAILURE,
  startsOf,
  stepName,
  triggerKindOf,
  usualStartsOf,
} from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { firstSampleOf } from '../../flow-ui/runs/sample.ts';
import { testRequestStore } from '../../flow-ui/runs/test-request.ts';
import { useSessionStore } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { type FieldTexts, readFields, readJsonObject, textsOf } from './forms/field-texts.ts';
import { FieldsForm } from './forms/fields-form.tsx';
import { useRequestField } from './request-field.tsx';

export interface RunStart {
  input?: JsonObject;
  request?: GivenRequest;
  trigger?: string;
}

export interface RunInput {
  form: ReactNode;
  fill(start: RunStart): void;
  /** Gives nothing, and shows why in the form, while the input breaks its declaration. */
  read(): RunStart | undefined;
}

/** What a run of the flow starts with: its declared inputs as a form, or any input as JSON, and the trigger. A preview may be given a webhook's request too. */
export function useRunInput(flow: Flow, { withRequest = false } = {}): RunInput {
  const [texts, setTexts] = useState<FieldTexts>(new Map());
  const [typedJson, setJson] = useState<string>();
  const [chosenTrigger, setTrigger] = useState<string>();
  const [checked, setChecked] = useState(false);

  const starts = startsOf(flow);
  const start = starts.find(({ id }) => id === chosenTrigger) ?? usualStartsOf(flow)[0];
  const trigger = starts.length > 1 ? start?.id : undefined;
  const call = useRequestField(withRequest && triggerKindOf(start) === 'webhook', checked);
  // A failure trigger's input is made up where it is left out.
  const isFailure = triggerKindOf(start) === 'failure';
  const fields = (!isFailure && flow.inputs) || {};
  const declaresSome = Object.keys(fields).length > 0;
  const request = useSessionStore(testRequestStore, (state) => state.sample?.request);
  const untyped = isPolicy(flow)
    ? JSON.stringify(request ?? firstSampleOf(flow).request)
    : isFailure
      ? JSON.stringify(SAMPLE_FAILURE)
      : '';
  const json = declaresSome ? typedJson : (typedJson ?? untyped);
  const reading = readFields(fields, texts);
  const parsed = json === undefined ? undefined : readJsonObject(json);

  const showInput = (input: JsonObject): void => {
    const filled = textsOf(fields, input);
    setTexts(filled);
    setJson(sameContent(readFields(fields, filled).values, input) ? undefined : JSON.stringify(input, null, 2));
  };
  const fitsForm = parsed && 'value' in parsed ? parsed.value : undefined;
  const switchEditor = (): void => {
    if (fitsForm) setTexts(textsOf(fields, fitsForm));
    setJson(parsed ? undefined : JSON.stringify(reading.values, null, 2));
  };

  const form = (
    <>
      {trigger !== undefined && (
        <Field label="Trigger">
          <Select
            value={trigger}
            onChange={setTrigger}
            options={starts.map((step) => ({ value: step.id, label: stepName(step) }))}
          />
        </Field>
      )}
      {parsed ? (
        <Field label="Input as JSON" error={checked && 'fault' in parsed && parsed.fault}>
          <Textarea
            className="max-h-32 min-h-8 font-mono text-xs"
            placeholder="{}"
            spellCheck={false}
            value={json}
            onChange={(event) => setJson(event.target.value)}
          />
        </Field>
      ) : (
        <FieldsForm fields={fields} texts={texts} faults={checked ? reading.faults : undefined} onChange={setTexts} />
      )}
      {declaresSome && (
        <button type="button" className="link self-start text-xs" onClick={switchEditor}>
          {parsed ? 'Edit as a form' : 'Edit as JSON'}
        </button>
      )}
      {call.field}
    </>
  );

  return {
    form,
    fill(start) {
      showInput(start.input ?? {});
      call.fill(start.request);
      setTrigger(start.trigger);
      setChecked(false);
    },
    read() {
      setChecked(true);
      if (call.isFaulty) return undefined;
      if (parsed) return 'value' in parsed ? { input: parsed.value, request: call.request, trigger } : undefined;
      return reading.faults.size === 0 ? { input: reading.values, request: call.request, trigger } : undefined;
    },
  };
}
