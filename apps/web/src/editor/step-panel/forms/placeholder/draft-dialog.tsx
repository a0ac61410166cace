import type { CodeDraft } from '@signalbox/contracts/code-drafts';
import type { StepOf } from '@signalbox/graph';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ApiError, api } from '../../../../api/client.ts';
import { typeOfInputs } from '../../../../flow-ui/code/input-types.ts';
import { useReadables } from '../../../../flow-ui/conditions/values/readables.ts';
import { useSessionState } from '../../../../session/context.ts';
import { Button } from '../../../../ui/button.tsx';
import { Callout } from '../../../../ui/callout.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Listing } from './listing.tsx';

interface DraftDialogProps {
  step: StepOf<'placeholder'>;
  sourceName: string;
  onTake(code: string): void;
  onClose(): void;
}

/** Nothing is sent until it is asked for, and the flow doesn't change until the draft is taken. */
export function DraftDialog({ step, sourceName, onTake, onClose }: DraftDialogProps): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const { id, language, source = '', inputs = {}, fields } = step;
  const readables = useReadables({ id, place: ['inputs'] });
  const request = useRef<AbortController>(undefined);
  useEffect(() => () => request.current?.abort(), []);
  // Kept apart from the request, so that asking again and failing doesn't lose it.
  const [draft, setDraft] = useState<CodeDraft>();
  const drafting = useMutation({
    meta: { inline: true },
    onSuccess: setDraft,
    mutationFn: () => {
      request.current = new AbortController();
      const body = { language, source, inputs: typeOfInputs(inputs, readables), fields };
      return api.post('/flows/:id/code-drafts', { params: { id: flowId }, body, signal: request.current.signal });
    },
  });
  return (
    <Dialog
      insistent
      size="xl"
      title="Draft JavaScript"
      description="A model can be wrong. Read its draft beside the source, and try it with Run code once you have taken it."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant={draft ? undefined : 'primary'} busy={drafting.isPending} onClick={() => drafting.mutate()}>
            {draft ? 'Ask again' : 'Ask the model'}
          </Button>
          <Button
            variant={draft && 'primary'}
            disabled={!draft || drafting.isPending}
            onClick={() => draft && onTake(draft.code)}
          >
            Use this code
          </Button>
        </>
      }
    >
      {drafting.error && <NotDrafted error={drafting.error} />}
      {draft && draft.caveats.length > 0 && (
        <Callout tone="undecided" title="The model says that it differs">
          <ul>
            {[...new Set(draft.caveats)].map((caveat) => (
              <li key={caveat}>{caveat}</li>
            ))}
          </ul>
        </Callout>
      )}
      <div className="grid gap-4 md:grid-cols-2">
        <Section title={sourceName}>
          <Listing label={sourceName} text={source} />
        </Section>
        <Section title="Draft">
          {draft ? (
            <Listing label="Drafted JavaScript" text={draft.code} />
          ) : (
            <p role="status" className="text-muted">
              {drafting.isPending
                ? 'The model is writing…'
                : 'The default model is sent the source, and the names and types of what it reads and writes. The cost counts for this flow.'}
            </p>
          )}
        </Section>
      </div>
    </Dialog>
  );
}

function NotDrafted({ error }: { error: Error }): ReactNode {
  const { link } = (error instanceof ApiError ? (error.details ?? {}) : {}) as { link?: string };
  return (
    <Callout tone="failed" title="Nothing was drafted">
      {error.message}{' '}
      {link === '/models' && (
        <Link to={link} className="link">
          Open Models
        </Link>
      )}
    </Callout>
  );
}
