import type { toast as sonner } from 'sonner';
import { create } from 'zustand';
import { messageOf } from './error-message.ts';

type Sonner = typeof sonner;

/** What draws toasts loads after the first picture, and those that come sooner wait here for it. */
export const useToasts = create<{ isWanted: boolean; waiting: ((show: Sonner) => unknown)[]; show?: Sonner }>()(() => ({
  isWanted: false,
  waiting: [],
}));

export function loadToasts(): void {
  useToasts.setState({ isWanted: true });
}

function queued<Args extends unknown[]>(pick: (show: Sonner) => (...args: Args) => unknown): (...args: Args) => void {
  return (...args) => {
    const { show, waiting } = useToasts.getState();
    if (show) pick(show)(...args);
    else useToasts.setState({ isWanted: true, waiting: [...waiting, (loaded) => pick(loaded)(...args)] });
  };
}

export const toast = Object.assign(
  queued((show) => show),
  {
    success: queued((show) => show.success),
    info: queued((show) => show.info),
    warning: queued((show) => show.warning),
    error: queued((show) => show.error),
    promise: queued((show) => show.promise),
    dismiss: queued((show) => show.dismiss),
  },
);

export function toastError(error: unknown): void {
  toast.error(messageOf(error));
}
