// The other end of `Host`. A message is a server's environment, or 'stop'.
const { startServer } = await import(new URL('../../apps/cli/dist/api.js', import.meta.url).href);

let server;

process.on('disconnect', () => process.exit());
process.on('message', async (message) => {
  if (message === 'stop') {
    await server.stop();
    process.send('stopped');
    return;
  }
  server = await startServer(message);
  process.send(server.url);
});
