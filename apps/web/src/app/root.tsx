import { QueryClientProvider } from '@tanstack/react-query';
import { Outlet } from '@tanstack/react-router';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Toaster } from 'sonner';
import { queryClient } from '../api/query-client.ts';
import { ConfirmHost } from '../ui/confirm.tsx';
import { useTheme } from '../ui/theme.ts';

export function Root(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Tooltip.Provider delayDuration={400} disableHoverableContent>
        <Outlet />
        <ConfirmHost />
        <Toaster
          theme={useTheme()}
          position="top-center"
          offset={56}
          toastOptions={{ className: 'border-line! bg-raised! py-2.5! font-sans text-ink! shadow-float!' }}
        />
      </Tooltip.Provider>
    </QueryClientProvider>
  );
}
