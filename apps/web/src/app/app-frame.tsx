import { Outlet, useParams } from '@tanstack/react-router';
import { type ReactNode, useRef } from 'react';
import { SignedIn } from '../pages/accounts/signed-in.tsx';
import { PaletteHost } from './palette-host.tsx';
import { Sidebar } from './sidebar.tsx';

export function AppFrame(): ReactNode {
  const inFlow = useParams({ strict: false, select: (params) => 'flowId' in params });
  const main = useRef<HTMLElement>(null);
  return (
    <SignedIn>
      <div className="flex h-dvh max-md:flex-col">
        <button
          type="button"
          className="floating fixed -top-24 left-2 px-3 py-1.5 font-medium focus:top-2 focus:outline-solid"
          onClick={() => main.current?.focus()}
        >
          Skip to the content
        </button>
        <Sidebar compact={inFlow} />
        <main ref={main} tabIndex={-1} className="flex min-h-0 min-w-0 flex-1 flex-col outline-none">
          <Outlet />
        </main>
      </div>
      <PaletteHost />
    </SignedIn>
  );
}
