import { API_LIMITS, type ApiDocument, type ApiOutline, type ImportedApi } from '@signalbox/contracts/apis';
import { decodeText, sizeInWords } from '@signalbox/graph';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { fieldErrorsOf } from '../../../api/field-errors.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/field.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';

export interface ReadDocument {
  document: ApiDocument;
  outline: ApiOutline;
}

interface DocumentDialogProps {
  /** The API that is imported again. */
  saved?: ImportedApi;
  onRead: (read: ReadDocument) => void;
  onClose: () => void;
}

const SOURCES = [
  { value: 'url', label: 'From a URL' },
  { value: 'file', label: 'From a file' },
  { value: 'text', label: 'Paste it' },
] as const;

export function DocumentDialog({ saved, onRead, onClose }: DocumentDialogProps): ReactNode {
  const [source, setSource] = useState<(typeof SOURCES)[number]['value']>(saved && !saved.documentUrl ? 'file' : 'url');
  const read = useMutation({
    async mutationFn({ url, text, file }: ApiDocument & { file?: File }): Promise<ReadDocument> {
      const document = url ? { url: url.trim() } : { text: file ? await textOf(file) : text };
      return { document, outline: await api.post('/tools/apis/read', { body: { document } }) };
    },
    meta: { inline: true },
  });
  const errors = fieldErrorsOf(read.error, ['document']);
  const error = errors.of.document;
  return (
    <FormDialog<ApiDocument & { file?: File }>
      title={saved ? `Import ${saved.name} again` : 'Import an API'}
      description="An OpenAPI 3 or Swagger 2 document, in JSON or YAML."
      size="md"
      action="Read it"
      busy={read.isPending}
      error={errors.other}
      // Given here, it isn't called once the dialog is closed.
      onSubmit={(values) => read.mutate(values, { onSuccess: onRead })}
      onClose={onClose}
    >
      <Segmented
        label="Source"
        options={SOURCES}
        value={source}
        onChange={(chosen) => {
          setSource(chosen);
          read.reset();
        }}
      />
      {source === 'url' && (
        <Field label="URL of the document" hint="A private address must be among the allowed hosts." error={error}>
          <Input
            name="url"
            required
            placeholder="https://api.example.com/openapi.json"
            defaultValue={saved?.documentUrl ?? ''}
          />
        </Field>
      )}
      {source === 'file' && (
        <Field label="File" error={error}>
          <Input name="file" type="file" required className="py-1.5 file:mr-3 file:font-medium" />
        </Field>
      )}
      {source === 'text' && (
        <Field label="Document" error={error}>
          <Textarea name="text" required spellCheck={false} className="field-sizing-fixed h-56 font-mono text-xs" />
        </Field>
      )}
    </FormDialog>
  );
}

async function textOf(file: File): Promise<string> {
  if (file.size <= API_LIMITS.documentBytes) return decodeText(new Uint8Array(await file.arrayBuffer()));
  throw new Error(`The document is over the limit of ${sizeInWords(API_LIMITS.documentBytes)}.`);
}
