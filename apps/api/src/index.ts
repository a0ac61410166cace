export type { Duties } from './context.ts';
export { type Server, startServer } from './server.ts';
export { StartupError } from './settings/startup-error.ts';
