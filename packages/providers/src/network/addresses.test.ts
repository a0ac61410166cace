import { expect, it } from 'vitest';
import { isHostListed, isPublicAddress } from './addresses.ts';

it.each([
  ...['127.0.0.1', '127.8.9.1', '10.0.0.5', '172.16.0.1', '192.168.1.1', '169.254.10.10', '100.64.0.1', '0.0.0.0'],
  ...['224.0.0.1', '255.255.255.255', '198.18.0.1', '::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1'],
  ...['::ffff:10.0.0.5', '::ffff:7f00:1', '::7f00:1', '64:ff9b::a00:5', '2002:a00:5::', 'not an address'],
])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

it.each(['93.184.216.34', '172.32.0.1', '2606:2800:220:1::1', '::ffff:93.184.216.34', '64:ff9b::5db8:d822'])(
  '%s is public',
  (address) => expect(isPublicAddress(address)).toBe(true),
);

it.each([
  ['http://crm.test:8080', 'CRM.test', true],
  ['https://crm.test', 'crm.test:443', true],
  ['http://[::1]:81', '[::1]', true],
  ['http://crm.test:8081', 'crm.test:8080', false],
  ['http://crm.test.other.test', 'crm.test', false],
  ['http://sub.crm.test', 'crm.test', false],
])('%s is listed by %s: %s', (url, entry, listed) => expect(isHostListed(new URL(url), [entry])).toBe(listed));
