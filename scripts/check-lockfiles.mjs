// A lockfile that names the registry it was made with installs nowhere else, and may give away a private address.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const patterns = ['*pnpm-lock.yaml', '*package-lock.json', '*npm-shrinkwrap.json', '*yarn.lock'];
const lockfiles = execFileSync('git', ['ls-files', '-z', ...patterns], { encoding: 'utf8' })
  .split('\0')
  .filter(Boolean);

for (const file of lockfiles) {
  const line = readFileSync(file, 'utf8')
    .split('\n')
    .findIndex((text) => /(tarball|resolved)"?:? +["']?https?:/.test(text));
  if (line < 0) continue;
  console.error(`${file}:${line + 1} holds a registry's URL. Remove it, so that each machine uses its own registry.`);
  process.exitCode = 1;
}
