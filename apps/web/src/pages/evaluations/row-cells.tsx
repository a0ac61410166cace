import type { Json } from '@signalbox/conditions';
import type { NumberedRow } from '@signalbox/contracts/evaluations';
import type { DataRow } from '@signalbox/engine/evaluations';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ValueView } from '../../flow-ui/values/value-view.tsx';
import { useSessionState } from '../../session/context.ts';

const ROOM = 160;

function Values({ values }: { values: [string, Json][] }): ReactNode {
  return values.map(([name, value]) => (
    <div key={name} className="wrap-anywhere">
      <span className="mr-1.5 text-faint text-xs">{name}</span>
      <ValueView value={value} room={ROOM} />
    </div>
  ));
}

export function RowNumber({ number, row, runId }: NumberedRow): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const label = row.name === undefined ? number : `${number}. ${row.name}`;
  if (runId === null) return label;
  return (
    <Link
      to="/flows/$flowId/runs/$runId"
      params={{ flowId, runId }}
      title="The run that it was made from"
      className="link"
    >
      {label}
    </Link>
  );
}

/** All that a row hands the flow or the step. */
export function RowGiven({ row: { input, messages = [], stm = {}, previous } }: { row: DataRow }): ReactNode {
  const values: [string, Json][] = [
    ...Object.entries(input),
    ...messages.map((text, at): [string, Json] => [messages.length > 1 ? `message ${at + 1}` : 'message', text]),
    ...Object.entries(stm).map(([key, value]): [string, Json] => [`stm.${key}`, value]),
  ];
  return <Values values={previous === undefined ? values : [...values, ['previous', previous]]} />;
}

export function RowExpected({ row }: { row: DataRow }): ReactNode {
  return <Values values={Object.entries(row.expected)} />;
}
