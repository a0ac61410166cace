export { newSetupLink } from './accounts/setup.ts';
export type { Duties } from './context.ts';
export { backUp } from './operations/backup.ts';
export { resetPassword } from './operations/reset-password.ts';
export { restore } from './operations/restore.ts';
export { startServer } from './server.ts';
export { StartupError } from './settings/startup-error.ts';
