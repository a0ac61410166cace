export { startServer } from './app/server.ts';
export { newSetupLink } from './features/accounts/setup.ts';
export { backUp } from './features/operations/backup.ts';
export { resetPassword, resetTwoStep } from './features/operations/locked-out.ts';
export { restore } from './features/operations/restore.ts';
export type { Duties } from './platform/platform.ts';
export { StartupError } from './platform/settings/startup-error.ts';
