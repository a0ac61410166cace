import type { SpeechModels } from '@signalbox/contracts/speech';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { modelsOfQuery, reloadModels } from '../../api/models.ts';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';

type Choice = NonNullable<SpeechModels['listening']>;

/** Providers don't say what each of their models does, so `looksRight` picks those to suggest. */
const USES = {
  listening: { name: 'Listening', example: 'gpt-4o-mini-transcribe', looksRight: /transcri|whisper|stt/i },
  speaking: { name: 'Speaking', example: 'gpt-4o-mini-tts', looksRight: /tts|speech|kokoro/i },
};

interface SpeechDialogProps {
  saved: SpeechModels;
  providers: string[];
  onClose: () => void;
}

export function SpeechDialog({ saved, providers, onClose }: SpeechDialogProps): ReactNode {
  const none: Choice = { provider: providers[0] ?? '', model: '' };
  const [listening, setListening] = useState(saved.listening ?? none);
  const [speaking, setSpeaking] = useState<Choice>(saved.speaking ?? none);
  const [voice, setVoice] = useState(saved.speaking?.voice ?? 'alloy');
  const speaks = speaking.model.trim() !== '';
  const body = {
    listening: listening.model.trim() ? listening : null,
    speaking: speaks ? { ...speaking, voice } : null,
  };
  const save = useMutation({
    mutationFn: () => api.put('/models/speech', { body }),
    meta: { inline: true },
    onSuccess: () => {
      void reloadModels();
      onClose();
    },
  });
  const errors = fieldErrorsOf(save.error, ['listening', 'speaking']);
  return (
    <FormDialog
      title="Speech models"
      description="Visitors’ recordings, and the replies that they ask to hear, are sent to these. Saving tries each one."
      size="md"
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <ModelFields
        use="listening"
        value={listening}
        onChange={setListening}
        error={errors.of.listening}
        providers={providers}
      />
      <ModelFields
        use="speaking"
        value={speaking}
        onChange={setSpeaking}
        error={errors.of.speaking}
        providers={providers}
      />
      {speaks && (
        <Field label="Voice" hint="One of the provider’s, such as alloy, coral or marin at OpenAI.">
          <Input required spellCheck={false} value={voice} onChange={({ target }) => setVoice(target.value)} />
        </Field>
      )}
    </FormDialog>
  );
}

interface ModelFieldsProps {
  use: keyof typeof USES;
  providers: string[];
  value: Choice;
  error?: string;
  onChange: (choice: Choice) => void;
}

function ModelFields({ use, providers, value, error, onChange }: ModelFieldsProps): ReactNode {
  const { name, example, looksRight } = USES[use];
  const names = useQuery(modelsOfQuery(value.provider)).data?.names ?? [];
  return (
    <div className="grid grid-cols-3 items-start gap-3">
      <Field label={`${name} provider`}>
        <Select
          value={value.provider}
          options={providers.map((each) => ({ value: each, label: each }))}
          onChange={(provider) => onChange({ ...value, provider })}
        />
      </Field>
      <Field
        label={`${name} model`}
        hint={`Such as ${example}. Empty turns it off.`}
        error={error}
        className="col-span-2"
      >
        <Combobox
          spellCheck={false}
          value={value.model}
          options={names.filter((each) => looksRight.test(each)).map((each) => ({ value: each }))}
          onChange={(model) => onChange({ ...value, model })}
        />
      </Field>
    </div>
  );
}
