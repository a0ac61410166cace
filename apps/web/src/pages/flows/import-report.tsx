import type { FlowDetail } from '@signalbox/contracts/flows';
import type { ImportReport, ReportEntry } from '@signalbox/dify';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { download } from '../../ui/download.ts';
import { Fold } from '../../ui/fold.tsx';
import { Section } from '../../ui/section.tsx';

export interface Converted {
  flow: FlowDetail;
  report: ImportReport;
}

const TITLES = { left: 'Left for you to do', differs: 'Differs from Dify', converted: 'Converted' };
const PARTS = ['left', 'differs', 'converted'] as const;

interface ImportReportProps {
  apps: Converted[];
  onOpen(flowId: string): void;
  onClose(): void;
}

export function ImportReportDialog({ apps, onOpen, onClose }: ImportReportProps): ReactNode {
  const only = apps.length === 1 ? apps[0] : undefined;
  return (
    <Dialog
      insistent
      size="md"
      title={only ? `Imported “${only.flow.name}” from Dify` : `Imported ${apps.length} apps from Dify`}
      description={only && summaryOf(only.report)}
      onClose={onClose}
      footer={
        <>
          <Button onClick={() => download('dify-import.txt', apps.map(asText).join('\n'))}>Download the report</Button>
          <Button autoFocus variant="primary" onClick={only ? () => onOpen(only.flow.id) : onClose}>
            {only ? 'Open the flow' : 'Done'}
          </Button>
        </>
      }
    >
      {only ? (
        <Report report={only.report} />
      ) : (
        apps.map(({ flow, report }) => (
          <Fold key={flow.id} title={flow.name} summary={summaryOf(report)}>
            <div className="flex flex-col gap-3 pl-5">
              <Report report={report} />
              <Link to="/flows/$flowId" params={{ flowId: flow.id }} className="link self-start">
                Open the flow
              </Link>
            </div>
          </Fold>
        ))
      )}
    </Dialog>
  );
}

function Report({ report }: { report: ImportReport }): ReactNode {
  return PARTS.filter((part) => report[part].length > 0).map((part) =>
    part === 'left' ? (
      <Section key={part} title={TITLES[part]}>
        <Entries entries={report[part]} />
      </Section>
    ) : (
      <Fold key={part} title={TITLES[part]} summary={String(report[part].length)}>
        <Entries entries={report[part]} />
      </Fold>
    ),
  );
}

/** What holds for several nodes is said once. */
function Entries({ entries }: { entries: ReportEntry[] }): ReactNode {
  const titles = new Map(entries.map(({ message }): [string, string[]] => [message, []]));
  for (const { title, message } of entries) titles.get(message)?.push(title);
  return (
    <ul className="wrap-anywhere flex flex-col gap-2">
      {[...titles].map(([message, names]) => (
        <li key={message}>
          <p className="font-medium">{names.join(', ')}</p>
          <p className="text-muted">{message}</p>
        </li>
      ))}
    </ul>
  );
}

function summaryOf({ converted, differs, left }: ImportReport): string {
  const differing = `${differs.length} ${differs.length === 1 ? 'differs' : 'differ'}`;
  return `${converted.length} converted, ${differing}, ${left.length} left to do.`;
}

function asText({ flow, report }: Converted): string {
  const parts = PARTS.filter((part) => report[part].length > 0).flatMap((part) => [
    '',
    TITLES[part],
    ...report[part].map(({ title, line, message }) => `- ${title}${line ? ` (line ${line})` : ''}: ${message}`),
  ]);
  return [`${flow.name}: ${summaryOf(report)}`, ...parts, ''].join('\n');
}
