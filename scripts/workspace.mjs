// Installs the workspace and runs one of its scripts, with only Node and npm at hand.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

function pnpm(command) {
  const { status } = spawnSync(`npx --yes ${packageManager} ${command}`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: {
      ...process.env,
      SIGNALBOX_BUILDING: 'true',
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
      // `npm pack --dry-run` and `npm install --global` hand their flags down, and these are not meant for npx.
      npm_config_dry_run: 'false',
      npm_config_global: 'false',
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

const [script, ...flags] = process.argv.slice(2);
// npm runs `prepare` to pack or to install from git. pnpm runs it after every install, the one below included.
const isPnpmsInstall = process.env.SIGNALBOX_BUILDING || process.env.npm_config_user_agent?.startsWith('pnpm');
const isPrepare = flags[0] === '--prepare';
if (isPrepare && isPnpmsInstall) process.exit(0);

pnpm(
  'install --frozen-lockfile --prod=false --config.confirmModulesPurge=false --reporter=append-only --loglevel=error',
);
pnpm(['--silent run', script, ...(isPrepare ? [] : flags)].join(' '));
