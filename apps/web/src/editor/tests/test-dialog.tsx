import { type FlowTest, readTest, UnreadableError, writeYaml } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { useSession } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Textarea } from '../../ui/input.tsx';
import { beginTestEdit } from './change-test.ts';

export function TestDialog({ test, onClose }: { test: FlowTest; onClose: () => void }): ReactNode {
  const session = useSession();
  const [keep] = useState(() => beginTestEdit(session, test));
  const [text, setText] = useState(() => writeYaml(test));
  const [fault, setFault] = useState<string>();
  const submit = (): void => {
    try {
      keep(readTest(text));
      onClose();
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      setFault(error.message);
    }
  };
  return (
    <FormDialog title="Edit the test" size="lg" onClose={onClose} onSubmit={submit} action="Keep changes">
      <Field
        label="The test as YAML"
        hint="Its name, input, replies and what it expects, as in a flow file."
        error={fault}
      >
        <Textarea
          className="max-h-[50vh] font-mono text-xs"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
