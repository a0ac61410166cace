import type { ReactNode } from 'react';
import { Logo } from '../../ui/logo.tsx';

interface AccountPageProps {
  title: string;
  description: ReactNode;
  footnote?: string;
  children: ReactNode;
}

/** The card that people see until they are signed in. */
export function AccountPage({ title, description, footnote, children }: AccountPageProps): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-5 p-4">
      <title>{`${title} · Signalbox`}</title>
      <p className="flex items-center justify-center gap-2 font-semibold text-lg tracking-tight">
        <Logo size={28} /> Signalbox
      </p>
      <div className="flex flex-col gap-4 rounded-xl border bg-surface p-6 shadow-card">
        <div>
          <h1 className="font-semibold text-base">{title}</h1>
          <p className="wrap-anywhere text-muted">{description}</p>
        </div>
        {children}
      </div>
      {footnote && <p className="text-balance text-center text-faint text-xs">{footnote}</p>}
    </main>
  );
}
