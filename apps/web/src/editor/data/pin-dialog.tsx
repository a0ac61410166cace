import { type Json, parseJsonOrThrow, stringifyJson } from '@signalbox/conditions';
import { pinMisfit } from '@signalbox/engine';
import { definitionOf, type Step, stepName } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { setPin } from '../../flow-ui/runs/pins.ts';
import { useSession } from '../../session/context.ts';
import { messageOf } from '../../ui/error-message.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Textarea } from '../../ui/input.tsx';

interface PinDialogProps {
  step: Step;
  result: Json | undefined;
  onClose(): void;
}

/** Edits a pin, or makes one up for a step that can't run yet. */
export function PinDialog({ step, result, onClose }: PinDialogProps): ReactNode {
  const session = useSession();
  const shape = definitionOf(step).result(step);
  const isText = typeof shape === 'object' && shape.type === 'text';
  const [text, setText] = useState(() => {
    if (result === undefined) return '';
    return isText && typeof result === 'string' ? result : stringifyJson(result, 2);
  });
  const [fault, setFault] = useState<string>();
  const submit = (): void => {
    try {
      const value = isText ? text : parseJsonOrThrow(text);
      const misfit = pinMisfit(step, value);
      setFault(misfit);
      if (misfit) return;
      setPin(session, step, value);
      onClose();
    } catch (error) {
      setFault(`This is not JSON. ${messageOf(error)}`);
    }
  };
  return (
    <FormDialog
      insistent
      size="md"
      title={`Pin a result for “${stepName(step)}”`}
      description="Your previews take it in place of running the step. Real runs and tests never do."
      action="Pin"
      onClose={onClose}
      onSubmit={submit}
    >
      <Field label={isText ? 'Result' : 'Result, as JSON'} error={fault}>
        <Textarea
          className="min-h-40 font-mono text-xs"
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
