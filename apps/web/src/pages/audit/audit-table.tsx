import type { AuditEntry } from '@signalbox/contracts/audit';
import type { Outcome } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { OUTCOME_TONES } from '../../flow-ui/feed/status-badge.tsx';
import { OUTCOME_WORDS } from '../../flow-ui/feed/words.ts';
import { Badge } from '../../ui/badge.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { DecisionFacts } from './decision-facts.tsx';
import { Facts } from './facts.tsx';
import { inWords, valueInWords } from './words.ts';

const times = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function AuditTable({ entries }: { entries: AuditEntry[] }): ReactNode {
  const [opened, setOpened] = useState<AuditEntry>();
  return (
    <>
      <Table
        label="Audit log"
        rows={entries}
        rowKey={({ id }) => id}
        columns={[
          {
            header: 'Time',
            className: 'w-0 whitespace-nowrap text-muted tabular-nums',
            cell: ({ at }) => times.format(new Date(at)),
          },
          {
            header: 'Action',
            className: 'whitespace-nowrap',
            cell: (entry) => (
              <button type="button" className={rowLinkClass} onClick={() => setOpened(entry)}>
                {inWords(entry.action)}
              </button>
            ),
          },
          { header: 'Subject', className: 'wrap-anywhere', cell: ({ subject }) => subject },
          {
            header: 'By',
            className: 'wrap-anywhere',
            cell: ({ actorName, actorEmail, actorKind }) => (
              <>
                {actorEmail ?? actorName}{' '}
                {actorKind.endsWith('-key') && <Badge>{actorKind === 'api-key' ? 'API key' : 'Agent'}</Badge>}
                {actorEmail && <span className="text-faint">{actorName}</span>}
              </>
            ),
          },
          {
            header: 'Outcome',
            cell: ({ outcome }) =>
              outcome && (
                <Badge lamp tone={OUTCOME_TONES[outcome as Outcome]}>
                  {OUTCOME_WORDS[outcome as Outcome]}
                </Badge>
              ),
          },
        ]}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }): ReactNode {
  const { action, at, subject, subjectId, actorId, actorName, actorEmail, outcome, details } = entry;
  const actor = actorEmail ? { by: `${actorEmail} (${actorName})`, account: actorId } : { by: actorName };
  const facts = Object.entries({ subject, subjectId, ...actor, outcome, ...details }).filter(
    ([, value]) => value !== null,
  );
  return (
    <Dialog title={inWords(action)} description={times.format(new Date(at))} size="md" onClose={onClose}>
      {action === 'request.decided' ? (
        <DecisionFacts entry={entry} />
      ) : (
        <Facts facts={facts.map(([name, value]) => [inWords(name), valueInWords(value)])} />
      )}
    </Dialog>
  );
}
