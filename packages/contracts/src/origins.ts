/** With no wildcard, and nothing that could end a directive of a content security policy. */
const HOST = /^[a-z\d-]+(\.[a-z\d-]+)*$/;

/** A site's address as a browser names it. Undefined if there is more to it, as a path would seem to be a limit. */
export function originOf(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const { protocol, hostname, origin, href } = new URL(text);
  return /^https?:$/.test(protocol) && HOST.test(hostname) && href === `${origin}/` ? origin : undefined;
}
