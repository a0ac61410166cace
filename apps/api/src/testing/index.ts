// What tests outside this package need. It doesn't load the server, which they run as a process.
export { bodyOf, Client } from './client.ts';
export { createInstallation, type Installation } from './installation.ts';
export { findPostgres, freePort, type Postgres, startPostgres } from './postgres.ts';
export { type SignalboxProcess, spawnSignalbox } from './process.ts';
/** @public For the benchmark, which is outside the workspace. */
export { joinAsTypist, type Typist } from './typist.ts';
export { type Member, PASSWORD, Visitors } from './visitors.ts';
