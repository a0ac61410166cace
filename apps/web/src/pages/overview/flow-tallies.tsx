import type { Overview } from '@signalbox/contracts/overview';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import type { AllRunsSearch } from '../executions/filters.ts';
import { countText, tallyCostText } from './measures.ts';

type FlowTally = Overview['flows'][number];

const SHOWN_AT_FIRST = 10;
const NUMBERS = 'text-right text-muted tabular-nums';

export function FlowTallies({ flows, period }: { flows: FlowTally[]; period: AllRunsSearch }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const name = ({ id, name }: FlowTally): ReactNode => (
    <Link to="/runs" search={{ ...period, flowId: id }} className={rowLinkClass}>
      {name}
    </Link>
  );
  const failures = ({ id, name, wentWrong }: FlowTally): ReactNode =>
    wentWrong > 0 ? (
      <Link
        to="/runs"
        search={{ ...period, flowId: id, status: 'went-wrong' }}
        aria-label={`${countText(wentWrong)} went wrong in ${name}`}
        className="relative -mr-2 px-2 py-1 font-medium text-failed hover:underline"
      >
        {countText(wentWrong)}
      </Link>
    ) : (
      0
    );
  return (
    <Section title="By flow" description="Most failures first.">
      <Table
        label="Runs by flow"
        rows={showsAll ? flows : flows.slice(0, SHOWN_AT_FIRST)}
        rowKey={({ id }) => id}
        columns={[
          { header: 'Flow', cell: name, className: 'wrap-anywhere' },
          { header: 'Runs', cell: ({ runs }) => countText(runs), className: NUMBERS },
          { header: 'Failures', cell: failures, className: NUMBERS },
          { header: 'Cost', cell: tallyCostText, className: NUMBERS },
        ]}
      />
      {flows.length > SHOWN_AT_FIRST && (
        <Button className="self-start" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${flows.length}`}
        </Button>
      )}
    </Section>
  );
}
