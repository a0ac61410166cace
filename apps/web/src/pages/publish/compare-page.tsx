import type { VersionSummary } from '@signalbox/contracts/flows';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ArrowLeft, ArrowRight, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { versionQuery, versionsQuery } from '../../api/flows.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { DiffView } from './diff-view.tsx';

export interface Pair {
  from: number;
  to: number;
}

interface ComparePageProps {
  flowId: string;
  onChoose: (pair: Pair) => void;
}

/** Any two versions. By default, the latest and the one before it. */
export function ComparePage({ from, to, ...props }: ComparePageProps & Partial<Pair>): ReactNode {
  return (
    <Loaded query={useQuery(versionsQuery(props.flowId))}>
      {(versions) => {
        const newer = to ?? versions[0]?.number;
        if (newer === undefined) return <Empty icon={History} title="There are no versions to compare yet" />;
        return <Comparison {...props} versions={versions} pair={{ from: from ?? Math.max(newer - 1, 1), to: newer }} />;
      }}
    </Loaded>
  );
}

function Comparison({
  flowId,
  versions,
  pair,
  onChoose,
}: ComparePageProps & { versions: VersionSummary[]; pair: Pair }): ReactNode {
  const before = useQuery({ ...versionQuery(flowId, pair.from), placeholderData: (shown) => shown });
  const after = useQuery({ ...versionQuery(flowId, pair.to), placeholderData: (shown) => shown });
  const choice = (side: keyof Pair, label: string): ReactNode => (
    <Select
      aria-label={label}
      className="h-7 w-64"
      value={String(pair[side])}
      onChange={(number) => onChoose({ ...pair, [side]: Number(number) })}
      options={versions.map(({ number, note }) => ({
        value: String(number),
        label: `Version ${number}${note && `: ${note}`}`,
      }))}
    />
  );
  const header = (
    <>
      <Link to="/flows/$flowId/versions" params={{ flowId }} className={buttonClass({ variant: 'ghost' })}>
        <ArrowLeft aria-hidden size={14} /> Versions
      </Link>
      {choice('from', 'From version')}
      <ArrowRight aria-hidden size={14} className="text-faint" />
      {choice('to', 'To version')}
    </>
  );
  return (
    <Loaded query={before}>
      {(older) => (
        <Loaded query={after}>
          {(newer) => <DiffView before={older.document} after={newer.document} header={header} />}
        </Loaded>
      )}
    </Loaded>
  );
}
