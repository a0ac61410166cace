import type { Indexing } from '@signalbox/contracts/knowledge';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { indexingQuery } from '../../api/knowledge.ts';
import { Progress } from '../../ui/progress.tsx';

function useProgress(slug: string): Indexing['bases'][number] | undefined {
  return useQuery(indexingQuery).data?.bases.find((base) => base.slug === slug);
}

/** Shown only while there is something left to index. */
export function IndexProgress({ slug }: { slug: string }): ReactNode {
  const { indexed = 0, passages = 0 } = useProgress(slug) ?? {};
  if (indexed === passages) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <Progress label="Indexing" value={indexed} max={passages} />
      <p className="text-faint text-xs tabular-nums">
        Indexed {indexed.toLocaleString('en')} of {passages.toLocaleString('en')} passages. All can be found by their
        words meanwhile.
      </p>
    </div>
  );
}

export function IndexState({ slug }: { slug: string }): ReactNode {
  const progress = useProgress(slug);
  if (!progress) return null;
  const { indexed, passages } = progress;
  if (indexed === passages) return 'Ready';
  return (
    <div className="flex items-center gap-2 tabular-nums">
      <Progress label={`Indexing ${slug}`} value={indexed} max={passages} className="w-20" />
      {Math.floor((100 * indexed) / passages)}%
    </div>
  );
}
