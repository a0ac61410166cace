import { Outlet, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SignedIn } from '../accounts/signed-in.tsx';
import { PaletteHost } from '../palette/palette-host.tsx';
import { Sidebar } from './sidebar.tsx';

export function AppFrame(): ReactNode {
  const inFlow = useParams({ strict: false, select: (params) => 'flowId' in params });
  return (
    <SignedIn>
      <div className="flex h-dvh max-md:flex-col">
        <Sidebar compact={inFlow} />
        <main className="flex min-h-0 min-w-0 flex-1 flex-col">
          <Outlet />
        </main>
      </div>
      <PaletteHost />
    </SignedIn>
  );
}
