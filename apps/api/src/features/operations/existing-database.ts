import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../platform/settings/parse-settings.ts';
import { readSettings, type Settings } from '../../platform/settings/settings.ts';
import { StartupError } from '../../platform/settings/startup-error.ts';

/** For a command that works on what is stored. Run in the wrong folder, it must not create an empty installation. */
export function settingsOfExisting(env: Environment): Settings {
  const settings = readSettings(env);
  if (settings.databaseUrl || existsSync(join(settings.dataFolder, 'postgres'))) return settings;
  throw new StartupError(`There is no database in ${settings.dataFolder}. Set SIGNALBOX_DATA or DATABASE_URL.`);
}
