import { isPastSafeRange } from '@signalbox/conditions';
import { ApiError } from '../../platform/http/api-error.ts';

/** Rounded, an id would be judged as another id, and as text it would not be what the agent means to send. */
export function refuseLongNumbers(value: unknown, name = ''): void {
  if (typeof value === 'number' && isPastSafeRange(value)) {
    const fault = `The number in "${name}" is beyond ±${Number.MAX_SAFE_INTEGER} and can't be judged exactly`;
    throw new ApiError(400, `${fault}, so the call is refused. Send it as text.`);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value)) refuseLongNumbers(member, Array.isArray(value) ? name : key);
}
