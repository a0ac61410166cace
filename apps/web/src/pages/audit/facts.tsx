import { Fragment, type ReactNode } from 'react';

export function Facts({ facts }: { facts: [name: string, fact: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 gap-y-2">
      {facts.map(([name, fact]) => (
        <Fragment key={name}>
          <dt className="text-muted">{name}</dt>
          <dd className="wrap-anywhere whitespace-pre-wrap">{fact}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
