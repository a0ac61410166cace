import { expose } from 'comlink';
import { LanguageService } from './language-service.ts';

const libraries = import.meta.glob<string>(
  ['../../../../../node_modules/typescript/lib/lib.{es5,es20*,decorators*}.d.ts', '!**/*.full.d.ts'],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

expose(
  new LanguageService(
    Object.fromEntries(Object.entries(libraries).map(([path, text]) => [path.replace(/.*\//, ''), text])),
  ),
);
