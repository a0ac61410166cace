import type { Indexing } from '@signalbox/contracts/knowledge';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { reloadKnowledge } from '../../api/knowledge.ts';
import { modelsOfQuery, modelsQuery } from '../../api/models.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Combobox } from '../../ui/combobox.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';

interface EmbeddingModelDialogProps {
  chosen: Indexing['embeddingModel'];
  onClose: () => void;
}

/** Providers don't say which of their models embed. */
const LOOKS_LIKE_EMBEDDING = /embed|bge|minilm|\be5\b|\bgte\b/i;

export function EmbeddingModelDialog({ chosen, onClose }: EmbeddingModelDialogProps): ReactNode {
  const providers = useQuery(modelsQuery).data?.providers;
  const [picked, setPicked] = useState(chosen?.provider);
  const [model, setModel] = useState(chosen?.model ?? '');
  const [again, setAgain] = useState(false);
  const provider =
    (providers?.find(({ name }) => name === picked) ?? providers?.find(({ isDefault }) => isDefault) ?? providers?.[0])
      ?.name ?? '';
  const names = useQuery({ ...modelsOfQuery(provider), enabled: provider !== '' }).data?.names ?? [];
  const done = { meta: { inline: true }, onSuccess: () => reloadKnowledge().then(onClose) };
  const save = useMutation({
    ...done,
    mutationFn: () => api.put('/indexing/model', { body: { provider, model, again } }),
  });
  const remove = useMutation({ ...done, mutationFn: () => api.delete('/indexing/model') });
  const askToRemove = async (): Promise<void> => {
    const body = 'The embeddings are deleted. To search by meaning again, every passage must be sent to a model anew.';
    if (await confirm({ title: 'Search by words alone?', body, action: 'Delete the embeddings', danger: true }))
      remove.mutate();
  };
  return (
    <FormDialog
      title="Embedding model"
      description="Every passage of every base is sent to this model, in the background, and so is each search. The provider may charge for that."
      action="Save"
      busy={save.isPending}
      disabled={!provider || !model.trim()}
      error={(save.error ?? remove.error)?.message}
      footer={
        <>
          {chosen && (
            <Button className="mr-auto" busy={remove.isPending} onClick={askToRemove}>
              Use none
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
        </>
      }
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {providers?.length === 0 ? (
        <Callout
          actions={
            <Link to="/models" className={buttonClass()}>
              Add a provider
            </Link>
          }
        >
          No provider of models is set up yet.
        </Callout>
      ) : (
        <>
          <Field label="Provider">
            <Select
              value={provider}
              onChange={setPicked}
              options={(providers ?? []).map(({ name }) => ({ value: name, label: name }))}
            />
          </Field>
          <Field label="Model" hint="Such as text-embedding-3-small at OpenAI, or bge-m3 in Ollama.">
            <Combobox
              spellCheck={false}
              value={model}
              onChange={setModel}
              options={names.filter((name) => LOOKS_LIKE_EMBEDDING.test(name)).map((value) => ({ value }))}
            />
          </Field>
        </>
      )}
      {provider === chosen?.provider && model === chosen.model && (
        <Checkbox
          label="Index everything again"
          hint="For when another model now goes by this name."
          checked={again}
          onChange={setAgain}
        />
      )}
    </FormDialog>
  );
}
