import { isIPv6, Socket } from 'node:net';
import { isHostListed, isPublicAddress } from './addresses.ts';
import { checkedLookup, type Network } from './connections.ts';

export interface Endpoint {
  /** An IPv6 address has no brackets. */
  host: string;
  port: number;
}

/**
 * A socket for a protocol other than HTTP, not yet connected. Its `connect` goes to the addresses that were checked here,
 * whatever it is given, so a library can be left to call it.
 */
export async function guardedSocket(network: Network, { host, port }: Endpoint): Promise<Socket> {
  const name = `${isIPv6(host) ? `[${host}]` : host.toLowerCase()}:${port}`;
  const isAllowed = isHostListed(new URL(`tcp://${name}`), network.allowedHosts);
  const lookup = await checkedLookup(network.resolve, isAllowed ? () => true : isPublicAddress, host, name);
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect({ host, port, lookup, autoSelectFamily: true });
  return socket;
}
