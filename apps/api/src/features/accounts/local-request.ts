import { BlockList, isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** What proxies and tunnels add, such as Forwarded, X-Forwarded-For, X-Real-IP, CF-Connecting-IP and Via. */
const PROXY_HEADER = /forwarded|^via$|-ip$|^x-original-|^x-envoy-/;

/**
 * Whether someone at this machine made the request. A proxy on it connects from loopback too, and so does a browser
 * whose page has a name that was pointed here, so the headers must agree.
 */
export function isLocalRequest({ socket, headers }: FastifyRequest): boolean {
  return (
    isLoopback(socket.remoteAddress ?? '') &&
    namesLoopback(`http://${headers.host}`) &&
    (headers.origin === undefined || namesLoopback(headers.origin)) &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}

function namesLoopback(origin: string): boolean {
  const name = URL.parse(origin)?.hostname ?? '';
  return name === 'localhost' || isLoopback(name.replace(/^\[|\]$/g, ''));
}

function isLoopback(address: string): boolean {
  const version = isIP(address);
  return version !== 0 && LOOPBACK.check(address, version === 4 ? 'ipv4' : 'ipv6');
}
