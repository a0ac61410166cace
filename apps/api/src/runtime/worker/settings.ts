import { z } from 'zod';
import { wholeNumberSetting } from '../../platform/settings/parse-settings.ts';

export const workerSettingsSchema = z.object({
  SIGNALBOX_MAX_RUNS: wholeNumberSetting(0, 10_000).default(50),
  SIGNALBOX_MAX_MODEL_CALLS: wholeNumberSetting(1, 10_000).default(16),
  SIGNALBOX_DECISION_TIMEOUT: wholeNumberSetting(1, 3600).default(120),
  SIGNALBOX_WORKER_TIMEOUT: wholeNumberSetting(1, 3600).default(30),
  SIGNALBOX_DRAIN_TIMEOUT: wholeNumberSetting(0, 3600).default(20),
});
export type WorkerSettings = z.infer<typeof workerSettingsSchema>;
