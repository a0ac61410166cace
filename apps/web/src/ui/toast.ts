import { toast } from 'sonner';

export { toast };

export function toastError(error: unknown): void {
  toast.error(error instanceof Error ? error.message : String(error));
}
