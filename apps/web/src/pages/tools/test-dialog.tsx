import { textOf } from '@signalbox/conditions';
import type { CatalogueTool, TestResult } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { type Argument, argumentOf } from '../../api/argument-schema.ts';
import { api } from '../../api/client.ts';
import { reloadTools } from '../../api/tools.ts';
import { ANY_VALUE, TEXT_VALUE } from '../../editor/fields/spellings.ts';
import { Callout } from '../../ui/callout.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { testFilesOf } from './test-files.ts';

const JSON_EXAMPLES = new Map([
  ['object', '{ "name": "value" }'],
  ['array', '["first", "second"]'],
  ['boolean', 'true or false'],
]);

export function TestDialog({ tool, onClose }: { tool: CatalogueTool; onClose: () => void }): ReactNode {
  const { properties, required } = argumentOf(tool.inputSchema, tool.inputSchema);
  const fields = properties.map(([name, part]) => ({ name, argument: argumentOf(part, tool.inputSchema) }));
  const test = useMutation({
    async mutationFn(form: Record<string, string | File>) {
      const args = fields.flatMap(({ name, argument: { type } }) => {
        const typed = form[name] ?? '';
        return typed instanceof File ? [] : [[name, (type === 'string' ? TEXT_VALUE : ANY_VALUE).read(typed)]];
      });
      const files = await testFilesOf(form);
      return api.post('/tools/test', { body: { tool: tool.name, args: Object.fromEntries(args), files } });
    },
    onSuccess: () => void reloadTools(),
    meta: { inline: true },
  });
  return (
    <FormDialog
      title={`Test ${tool.name}`}
      description="This really calls the tool, and asks no policy."
      size="md"
      action="Call it"
      busy={test.isPending}
      error={test.error?.message}
      onSubmit={test.mutate}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 items-start gap-3 empty:hidden">
        {fields.map((field) => (
          <ArgumentField key={field.name} {...field} required={required.includes(field.name)} />
        ))}
      </div>
      <div role="status" className="empty:hidden">
        {test.data && <Outcome {...test.data} />}
      </div>
    </FormDialog>
  );
}

function ArgumentField({
  name,
  argument,
  required,
}: {
  name: string;
  argument: Argument;
  required: boolean;
}): ReactNode {
  const listId = useId();
  const { title = name, description, choices = [], type = '' } = argument;
  const placeholder = argument.default === undefined ? JSON_EXAMPLES.get(type) : textOf(argument.default);
  return (
    <Field label={title} hint={description} aside={required && <span className="text-faint">Required</span>}>
      {argument.files && ['object', 'array'].includes(type) ? (
        <Input name={name} required={required} type="file" className="py-1" />
      ) : (
        <Input
          name={name}
          required={required}
          list={choices.length > 0 ? listId : undefined}
          placeholder={placeholder}
        />
      )}
      <datalist id={listId}>
        {choices.map(textOf).map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </Field>
  );
}

function Outcome({ ok, message }: TestResult): ReactNode {
  return (
    <div ref={(box) => void box?.scrollIntoView({ block: 'nearest' })}>
      <Callout tone={ok ? 'passed' : 'failed'} title={ok ? 'It answered' : 'It failed'}>
        {ok ? <pre className="whitespace-pre-wrap font-mono text-xs">{message}</pre> : message}
      </Callout>
    </div>
  );
}
