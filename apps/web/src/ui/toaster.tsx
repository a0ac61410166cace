import { type ReactNode, useEffect } from 'react';
import { Toaster as Sonner, toast } from 'sonner';
import { useTheme } from './theme.ts';
import { useToasts } from './toast.ts';

export function Toaster(): ReactNode {
  useEffect(() => {
    for (const showLate of useToasts.getState().waiting) showLate(toast);
    useToasts.setState({ show: toast, waiting: [] });
  }, []);
  return (
    <Sonner
      theme={useTheme()}
      position="top-center"
      offset={56}
      toastOptions={{ className: 'border-line! bg-raised! py-2.5! font-sans text-ink! shadow-float!' }}
    />
  );
}
