import { lateSearch } from '../../../ui/late-search.tsx';
import type { Picking } from '../../editing/picking.ts';

export const latePicker = lateSearch<{ picking: Picking }>(async () => (await import('./picker.tsx')).Picker);
