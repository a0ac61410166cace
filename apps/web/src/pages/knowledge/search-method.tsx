import type { Indexing } from '@signalbox/contracts/knowledge';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { indexingQuery } from '../../api/knowledge.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Callout } from '../../ui/callout.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { EmbeddingModelDialog } from './embedding-model-dialog.tsx';

/** Says whether searches go by meaning too, and what keeps them from it. */
export function SearchMethod(): ReactNode {
  const { data: indexing } = useQuery(indexingQuery);
  const isAdmin = useHasRole('admin');
  const [isChoosing, setIsChoosing] = useState(false);
  if (!indexing) return null;
  const { embeddingModel, pgvector, problem } = indexing;
  const mayChoose = isAdmin && (pgvector === 'available' || embeddingModel);
  return (
    <>
      <Callout tone={problem || (embeddingModel && pgvector !== 'available') ? 'undecided' : 'neutral'}>
        <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-2">
          <div className="min-w-48 flex-1">
            <p>{methodOf(indexing, isAdmin)}</p>
            {problem && <p>Indexing is held up, and will be tried again. {problem}</p>}
          </div>
          {mayChoose && (
            <CommandButton size="sm" className="-my-0.5" onClick={() => setIsChoosing(true)}>
              {embeddingModel ? 'Change the embedding model' : 'Choose an embedding model'}
            </CommandButton>
          )}
        </div>
      </Callout>
      {isChoosing && <EmbeddingModelDialog chosen={embeddingModel} onClose={() => setIsChoosing(false)} />}
    </>
  );
}

function methodOf({ pgvector, embeddingModel }: Indexing, isAdmin: boolean): string {
  if (pgvector === 'missing') {
    return 'Searches go by words alone, as the Postgres server lacks pgvector. Install it there to search by meaning too.';
  }
  if (pgvector === 'denied') {
    return 'Searches go by words alone, as pgvector is off. Have a superuser run “create extension vector” in the database.';
  }
  if (embeddingModel) {
    return `Searches go by meaning and by words, with the model “${embeddingModel.model}” of the provider “${embeddingModel.provider}”.`;
  }
  return `Searches go by words alone, so “money back” won’t find “refund”. ${isAdmin ? 'An embedding model adds' : 'An admin can choose an embedding model, to add'} search by meaning.`;
}
