import { parentPort } from 'node:worker_threads';
import { serveJobs } from './serve.ts';

parentPort?.on(
  'message',
  serveJobs((message) => parentPort?.postMessage(message)),
);
