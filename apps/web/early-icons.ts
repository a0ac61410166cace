import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const IMPORTS = /import \{([^}]*)\} from 'lucide-react'/g;
const EXPORTS = /export \{([^}]*)\} from '\.(\/icons\/[^']+)'/g;

/**
 * Finds the icons that the `isRoot` modules draw, or any that they import. All icons come through one index file, so
 * the graph of modules alone can't tell.
 */
export function earlyIcons(isRoot: (id: string) => boolean): { plugin: Plugin; has(id: string): boolean } {
  let files: string[] = [];
  const plugin: Plugin = {
    name: 'early-icons',
    apply: 'build',
    buildEnd(failure) {
      if (failure) return;
      const reached = new Set([...this.getModuleIds()].filter(isRoot));
      for (const id of reached) for (const next of this.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
      const found = (isFile: RegExp, pattern: RegExp): RegExpExecArray[] =>
        [...reached].filter((id) => isFile.test(id)).flatMap((id) => [...readFileSync(id, 'utf8').matchAll(pattern)]);
      const names = new Set(found(/\/src\/.*\.tsx?$/, IMPORTS).flatMap(([, list]) => list?.match(/\w+/g) ?? []));
      files = found(/\/lucide-react\.m?js$/, EXPORTS).flatMap(([, list, file = '']) =>
        list?.match(/(?<=as )\w+/g)?.some((name) => names.has(name)) ? file : [],
      );
    },
  };
  return { plugin, has: (id) => id.includes('/lucide-react/') && files.some((file) => id.endsWith(file)) };
}
