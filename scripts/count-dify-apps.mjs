// Imports every Dify app under a folder, and counts how they fare. Needs a build. Runs none of the apps.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../apps/cli/dist/signalbox.js', import.meta.url));
const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node scripts/count-dify-apps.mjs FOLDER');
  process.exit(2);
}

const files = readdirSync(folder, { recursive: true }).filter(
  (file) => /\.ya?ml$/i.test(file) && !/(^|\/)(\.|docker-compose)/.test(file),
);
const counts = { files: files.length, 'with no error but placeholders': 0, 'with no placeholder': 0 };
for (const file of files.sort()) {
  // Linting a Dify file converts it as `import` does, and tells of each placeholder with a hint.
  const { stdout, stderr } = spawnSync(process.execPath, [BIN, 'lint', '--json', join(folder, file)], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (!stdout) {
    console.log(`refused  ${stderr.trim()}`);
    continue;
  }
  const { problems } = JSON.parse(stdout);
  for (const { severity, rule, title, line, message } of problems.filter(({ severity }) => severity !== 'hint')) {
    console.log(`${severity}  ${file}:${line}  ${title}: ${message}  ${rule}`);
  }
  if (problems.some(({ severity }) => severity === 'error')) continue;
  counts['with no error but placeholders']++;
  if (!problems.some(({ rule }) => rule === 'placeholder')) counts['with no placeholder']++;
}
for (const [what, count] of Object.entries(counts)) console.log(`${count} ${what}`);
