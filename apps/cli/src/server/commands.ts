import type { Command } from 'commander';

/** Each action imports the server when it is called, so that the other commands start quickly. */
export function addServerCommands(_program: Command): void {}
