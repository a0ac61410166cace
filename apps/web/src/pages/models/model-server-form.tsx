import type { ModelSettings, SaveProvider } from '@signalbox/contracts/models';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { modelSettingsQuery, modelsQuery } from '../../api/models.ts';
import { queryClient } from '../../api/query-client.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Combobox } from '../../ui/combobox.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { Checkbox } from '../../ui/toggles.tsx';

function draftOf({ baseUrl, defaultModel, timeoutSeconds, streamChatsAtOnce = false }: ModelSettings): SaveProvider {
  return { baseUrl, defaultModel, timeoutSeconds, streamChatsAtOnce };
}

export function ModelServerForm({ settings }: { settings: ModelSettings }): ReactNode {
  const models = useQuery(modelsQuery).data;
  const [draft, setDraft] = useState(draftOf(settings));
  const change = (part: Partial<SaveProvider>): void => setDraft({ ...draft, ...part });
  const show = (stored: ModelSettings): void => {
    queryClient.setQueryData(modelSettingsQuery.queryKey, stored);
    void queryClient.invalidateQueries({ ...modelsQuery, exact: true });
    setDraft(draftOf(stored));
    test.reset();
  };
  const test = useMutation({ mutationFn: () => api.post('/models/test') });
  const save = useMutation({
    mutationFn: () => api.put('/models/settings', { body: draft }),
    meta: { inline: true },
    onSuccess(stored) {
      show(stored);
      test.mutate();
    },
  });
  const errors = fieldErrorsOf(save.error, ['baseUrl', 'apiKey', 'defaultModel', 'timeoutSeconds']);
  const isChanged = JSON.stringify(draft) !== JSON.stringify(draftOf(settings));

  return (
    <form
      aria-label="Model server"
      className="flex flex-col gap-4 rounded-lg border bg-surface p-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <Field label="Base URL" hint="Such as http://localhost:11434/v1 for Ollama." error={errors.of.baseUrl}>
        <Input required value={draft.baseUrl} onChange={(event) => change({ baseUrl: event.target.value })} />
      </Field>
      <Field
        label="API key"
        hint="Stored encrypted, and never shown again. A local server may need none."
        error={errors.of.apiKey}
      >
        <SecretInput
          saved={settings.hasKey && draft.apiKey !== null}
          disabled={draft.apiKey === null}
          value={draft.apiKey ?? ''}
          onChange={(event) => change({ apiKey: event.target.value || undefined })}
        />
      </Field>
      {settings.hasKey && (
        <Checkbox
          label="Send no key"
          checked={draft.apiKey === null}
          onChange={(none) => change({ apiKey: none ? null : undefined })}
        />
      )}
      <div className="grid grid-cols-[2fr_1fr] items-start gap-3">
        <Field label="Default model" hint="For agents and flows that name none." error={errors.of.defaultModel}>
          <Combobox
            value={draft.defaultModel}
            placeholder={settings.defaultModel ? undefined : models?.defaultModel}
            options={(models?.names ?? []).map((value) => ({ value }))}
            onChange={(defaultModel) => change({ defaultModel })}
          />
        </Field>
        <Field label="Timeout" hint="Seconds of silence." error={errors.of.timeoutSeconds}>
          <Input
            type="number"
            required
            min={1}
            value={draft.timeoutSeconds || ''}
            onChange={(event) => change({ timeoutSeconds: Number(event.target.value) })}
          />
        </Field>
      </div>
      <Checkbox
        label="Stream chat replies from the first word"
        hint="Only if no model here writes its reasoning into the reply. Otherwise a reply is held until it is known to be the answer."
        checked={draft.streamChatsAtOnce ?? false}
        onChange={(streamChatsAtOnce) => change({ streamChatsAtOnce })}
      />
      {errors.other && <Callout tone="failed">{errors.other}</Callout>}
      <div role="status" className="empty:hidden">
        {test.data && <Callout tone={test.data.ok ? 'passed' : 'failed'}>{test.data.message}</Callout>}
      </div>
      <div className="flex items-center gap-2">
        <Button type="submit" variant="primary" busy={save.isPending}>
          Save and test
        </Button>
        <Button
          className="mr-auto"
          disabled={isChanged || settings.source === 'none'}
          busy={test.isPending}
          onClick={() => test.mutate()}
        >
          Test
        </Button>
        {settings.source === 'saved' && (
          <RemoveButton
            name="the model server"
            consequence="Its key is forgotten. Steps that use a model then fail, unless the environment names a server."
            remove={() => api.delete('/models/settings').then(show)}
          />
        )}
      </div>
    </form>
  );
}
