// The server lets this file alone compile WebAssembly, and knows it by its name.
import { serveJobs } from '@signalbox/sandbox/serve';

const take = serveJobs((message) => self.postMessage(message));
self.onmessage = ({ data }) => take(data);
