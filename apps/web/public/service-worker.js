// Lets the page be reloaded while the server is down, so that the editor can show the edits that it has kept.
// The server is always asked first. Scripts and styles need nothing here: the browser's own cache has them for a year.
const CACHE = 'signalbox';
const PAGE = '/';

async function keep(response) {
  if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
    await (await caches.open(CACHE)).put(PAGE, response);
  }
}

async function load(event) {
  const response = await fetch(event.request).catch(() => Response.error());
  event.waitUntil(keep(response.clone()));
  // A proxy answers for a server that is down with a 5xx.
  const down = response.type === 'error' || response.status >= 500;
  return (down && (await caches.match(PAGE))) || response;
}

self.addEventListener('install', (event) =>
  event.waitUntil(
    fetch(PAGE)
      .then(keep)
      .then(() => self.skipWaiting()),
  ),
);

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' && !/^\/(api\/|assets\/|embed\.)/.test(new URL(url).pathname)) event.respondWith(load(event));
});
