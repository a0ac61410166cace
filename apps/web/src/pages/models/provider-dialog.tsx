import type { Preset, Provider, SaveProvider } from '@signalbox/contracts/models';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { PRESET_FORMS, PRESET_OPTIONS } from './presets.ts';

interface ProviderDialogProps {
  /** Left out for a new one. */
  provider?: Provider;
  onSaved: (name: string, providers: Provider[]) => void;
  onClose: () => void;
}

type Draft = SaveProvider & { preset: Preset };

function draftOf(provider: Provider | undefined): Draft {
  if (!provider)
    return { preset: 'openai', baseUrl: PRESET_FORMS.openai.baseUrl ?? '', defaultModel: '', timeoutSeconds: 120 };
  const { preset, baseUrl, defaultModel, timeoutSeconds, streamChatsAtOnce } = provider;
  return { preset, baseUrl, defaultModel, timeoutSeconds, streamChatsAtOnce };
}

export function ProviderDialog({ provider, onSaved, onClose }: ProviderDialogProps): ReactNode {
  const [draft, setDraft] = useState(draftOf(provider));
  const [typedName, setTypedName] = useState(provider?.name);
  const name = typedName ?? (draft.preset === 'other' ? '' : draft.preset);
  const form = PRESET_FORMS[draft.preset];
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  // An address of the user's own stays, as it may be a proxy for the service.
  const choose = (preset: Preset): void =>
    change({ preset, ...(draft.baseUrl === (form.baseUrl ?? '') && { baseUrl: PRESET_FORMS[preset].baseUrl ?? '' }) });
  const save = useMutation({
    mutationFn: () =>
      provider
        ? api.put('/models/providers/:name', { params: { name }, body: draft })
        : api.post('/models/providers', { body: { ...draft, name } }),
    meta: { inline: true },
    onSuccess: (providers) => onSaved(name, providers),
  });
  const errors = fieldErrorsOf(save.error, ['name', 'baseUrl', 'apiKey', 'defaultModel']);

  return (
    <FormDialog
      title={provider ? `Edit ${provider.name}` : 'Add a provider'}
      size="md"
      action="Save and test"
      busy={save.isPending}
      error={errors.other}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 items-start gap-3">
        <Field label="Service">
          <Select value={draft.preset} options={PRESET_OPTIONS} onChange={choose} />
        </Field>
        <Field label="Name" hint={`Flows ask for ${name || 'name'}::model.`} error={errors.of.name}>
          <Input
            required
            disabled={provider !== undefined}
            spellCheck={false}
            value={name}
            onChange={({ target }) => setTypedName(target.value)}
          />
        </Field>
      </div>
      <Field label="Base URL" error={errors.of.baseUrl}>
        <Input
          required
          placeholder={form.example}
          value={draft.baseUrl}
          onChange={({ target }) => change({ baseUrl: target.value })}
        />
      </Field>
      <Field
        label="API key"
        hint={`Stored encrypted, and never shown again. ${form.keyHint ?? ''}`}
        error={errors.of.apiKey}
      >
        <SecretInput
          saved={provider?.hasKey === true && draft.apiKey !== null}
          disabled={draft.apiKey === null}
          value={draft.apiKey ?? ''}
          onChange={({ target }) => change({ apiKey: target.value || undefined })}
        />
      </Field>
      {provider?.hasKey && (
        <Checkbox
          label="Send no key"
          checked={draft.apiKey === null}
          onChange={(none) => change({ apiKey: none ? null : undefined })}
        />
      )}
      <DefaultModel
        draft={draft}
        name={provider?.name}
        error={errors.of.defaultModel}
        onChange={(defaultModel) => change({ defaultModel })}
      />
      <Fold title="Timeout and streaming">
        <Field label="Timeout" hint="Seconds of silence. A model may be silent for as long as it reasons.">
          <Input
            type="number"
            className="w-28"
            value={draft.timeoutSeconds || ''}
            onChange={({ target }) => change({ timeoutSeconds: Number(target.value) })}
          />
        </Field>
        <Checkbox
          label="Stream chat replies from the first word"
          hint="Only if no model here writes its reasoning into the reply. Otherwise a reply is held until it is known to be the answer."
          checked={draft.streamChatsAtOnce ?? false}
          onChange={(streamChatsAtOnce) => change({ streamChatsAtOnce })}
        />
      </Fold>
    </FormDialog>
  );
}

interface DefaultModelProps {
  draft: Draft;
  /** Of the provider whose saved key is to be used. */
  name: string | undefined;
  error: string | undefined;
  onChange: (model: string) => void;
}

/** The list is fetched on a click or a key here, and not on focus, so that tabbing past sends the key nowhere. */
function DefaultModel({ draft, name, error, onChange }: DefaultModelProps): ReactNode {
  const { preset, baseUrl, apiKey, defaultModel } = draft;
  const body = { name, preset, baseUrl, apiKey };
  const list = useMutation({
    mutationFn: (asked: typeof body) => api.post('/models/list', { body: asked }),
    meta: { inline: true },
  });
  const isCurrent = JSON.stringify(list.variables) === JSON.stringify(body);
  const fetchList = (): void => void (baseUrl && !isCurrent && list.mutate(body));
  const problem = isCurrent ? (list.data?.problem ?? list.error?.message) : undefined;
  const hint = problem
    ? `Its models can’t be listed. ${problem}`
    : `For flows that name none. ${PRESET_FORMS[preset].modelHint ?? ''}`;
  return (
    <Field label="Default model" hint={list.isPending ? 'Asking for its models…' : hint} error={error}>
      <Combobox
        required={preset !== 'openai' && name === undefined}
        spellCheck={false}
        placeholder="Choose or type a name"
        value={defaultModel}
        options={((isCurrent && list.data?.names) || []).map((value) => ({ value }))}
        onPointerDown={fetchList}
        onKeyDown={({ key }) => key !== 'Tab' && key !== 'Shift' && fetchList()}
        onChange={onChange}
      />
    </Field>
  );
}
