import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** False for loopback, private, link-local and every other special range, also when wrapped in IPv6. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  // On an IPv6-only network, this is how every IPv4 site is reached.
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.range() === 'unicast' && address.match(GLOBAL_IPV6);
}

const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443' };

/** An entry is `host`, which allows all of its ports, or `host:port`. */
export function isHostListed(url: URL, entries: readonly string[]): boolean {
  const names = [url.hostname, `${url.hostname}:${url.port || DEFAULT_PORTS[url.protocol]}`];
  return entries.some((entry) => names.includes(entry.toLowerCase()));
}
