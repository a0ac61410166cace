import { QueryClientProvider } from '@tanstack/react-query';
import { Outlet } from '@tanstack/react-router';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { queryClient } from '../api/query-client.ts';
import { ConfirmHost } from '../ui/confirm.tsx';
import { ToastHost } from '../ui/toast-host.tsx';

export function Root(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Tooltip.Provider delayDuration={400} disableHoverableContent>
        <Outlet />
        <ConfirmHost />
        <ToastHost />
      </Tooltip.Provider>
    </QueryClientProvider>
  );
}
