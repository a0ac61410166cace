// Postgres on a Unix socket, in a thread of its own. It is plain JavaScript, as a thread starts from a file on disk.
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

const PANIC = Buffer.from('SPANIC\0VPANIC\0');
const SETTINGS = [
  // PGlite's fdatasync does nothing, and has no hook.
  'wal_sync_method=fsync',
  // The system caches the files too, and gives that memory back when it is needed.
  'shared_buffers=16MB',
];

/**
 * Postgres panics when it can't write its log, as on a full disk, and must not be used after that. PGlite takes no
 * notice and stops answering, so this watches for the error.
 */
class Postgres extends PGlite {
  panicked = false;
  onPanic;

  async execProtocolRawStream(message, options) {
    if (this.panicked) return;
    await super.execProtocolRawStream(message, {
      ...options,
      onRawData: (data) => {
        options.onRawData(data);
        // An error begins with "E" and four bytes of length.
        if (data[0] === 0x45 && PANIC.equals(data.subarray(5, 5 + PANIC.length))) this.panicked = true;
      },
    });
    if (this.panicked) this.onPanic?.();
  }

  isInTransaction() {
    return !this.panicked && super.isInTransaction();
  }
}

/** PGlite's file system has no `fsync`. This adds one before Postgres starts, so that recovery has it too. */
function addFsync({ NODEFS }) {
  NODEFS.stream_ops.fsync = ({ nfd, node }) =>
    NODEFS.tryFSOperation(() => {
      if (node.isFolder) syncFolder(NODEFS.realPath(node));
      else fs.fdatasyncSync(nfd);
      return 0;
    });
}

function syncFolder(path) {
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

const { files, socketPath } = workerData;
let cause;
const db = new Postgres(files, {
  onStderr(line) {
    cause ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
  },
  // -F turns fsync off.
  startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), ...SETTINGS.flatMap((s) => ['-c', s])],
  extensions: {
    vector,
    fsync: {
      name: 'fsync',
      setup: async (_db, options) => ({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
    },
  },
});
await db.waitReady.catch((error) => {
  throw new Error(cause ?? error.message);
});
const socket = new PGLiteSocketServer({ db, path: socketPath, maxConnections: 1 });
await socket.start();
db.onPanic = () => socket.stop().finally(() => process.exit(1));
parentPort.once('message', async () => {
  await socket.stop();
  if (!db.panicked) await db.close();
  process.exit(0);
});
parentPort.postMessage('listening');
