// Loaded with --require into each thread of a Signalbox process, to stand in for its disk. In the folder DISK_PROBE:
// - `syncs` gets a line with the path of each sync;
// - `synced/INODE` holds what a file or folder held when it was last synced, which is all that a power cut must leave;
// - while `full` exists, the disk has no room, and while `broken` does, syncs fail.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');

const probe = process.env.DISK_PROBE;
const real = { ...fs, open: fs.promises.open };
const paths = new Map();
const isSet = (flag) => real.existsSync(join(probe, flag));
const fault = (code) => Object.assign(new Error(code), { code });

function noteSync(path, stat) {
  if (isSet('broken')) throw fault('EIO');
  real.appendFileSync(join(probe, 'syncs'), `${path}\n`);
  if (!isSet('synced')) return;
  const copy = join(probe, 'synced', String(stat.ino));
  // A copy that the kill cuts short must not replace the one before.
  const draft = `${copy}.draft`;
  if (stat.isFile()) real.copyFileSync(path, draft);
  else real.writeFileSync(draft, JSON.stringify(real.readdirSync(path).flatMap((name) => entryOf(path, name))));
  real.renameSync(draft, copy);
}

function entryOf(folder, name) {
  const stat = real.lstatSync(join(folder, name), { throwIfNoEntry: false });
  return stat?.isFile() || stat?.isDirectory() ? [{ name, inode: stat.ino, isFolder: stat.isDirectory() }] : [];
}

fs.openSync = (path, ...rest) => {
  const descriptor = real.openSync(path, ...rest);
  paths.set(descriptor, path);
  return descriptor;
};
fs.fsyncSync = (descriptor) => noteSync(paths.get(descriptor), real.fstatSync(descriptor));
fs.fdatasyncSync = fs.fsyncSync;
fs.promises.open = async (path, ...rest) => {
  const handle = await real.open(path, ...rest);
  return Object.assign(handle, { sync: async () => noteSync(path, await handle.stat()) });
};
fs.writeSync = (descriptor, ...rest) => {
  if (paths.get(descriptor)?.includes?.('/postgres/') && isSet('full')) throw fault('ENOSPC');
  return real.writeSync(descriptor, ...rest);
};
fs.statfsSync = (path) => (isSet('full') ? { bavail: 0, bsize: 4096 } : real.statfsSync(path));
syncBuiltinESMExports();
