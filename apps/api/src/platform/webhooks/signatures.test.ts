import { expect, test } from 'vitest';
import { checkSignatureHeaders, verifySignature } from './signatures.ts';

const HUB = {
  secret: "It's a Secret to Everybody",
  body: 'Hello, World!',
  headers: { 'x-hub-signature-256': 'sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17' },
  at: 0,
};

// GitHub, Slack and Standard Webhooks publish these. Meta signs as GitHub does. Stripe's was made with openssl.
const EXAMPLES = {
  github: HUB,
  meta: HUB,
  slack: {
    secret: '8f742231b10e8888abcd99yyyzzz85a5',
    body: 'token=xyzz0WbapA4vBCDEFasx0q6G&team_id=T1DC2JH3J&team_domain=testteamnow&channel_id=G8PSS9T3V&channel_name=foobar&user_id=U2CERLKJA&user_name=roadrunner&command=%2Fwebhook-collect&text=&response_url=https%3A%2F%2Fhooks.slack.com%2Fcommands%2FT1DC2JH3J%2F397700885554%2F96rGlfmibIGlgcZRskXaIFfN&trigger_id=398738663015.47445629121.803a0bc887a14d10d2c447fce8b6703c',
    headers: {
      'x-slack-request-timestamp': '1531420618',
      'x-slack-signature': 'v0=a2114d57b48eac39b9ad189dd8316235a7b4a8d21a10bd27519666489c69b503',
    },
    at: 1531420618,
  },
  standard: {
    secret: 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw',
    body: '{"test": 2432232314}',
    headers: {
      'webhook-id': 'msg_p5jXN8AQM9LWM0D4loKWxJek',
      'webhook-timestamp': '1614265330',
      'webhook-signature': 'v1,b2xk v1a,b3RoZXI= v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
    },
    at: 1614265330,
  },
  stripe: {
    secret: 'whsec_example',
    body: '{"id":"evt_1"}',
    headers: {
      'stripe-signature':
        't=1700000000,v1=00,v1=2f6f24854ba5c8d505c37e6fc0a06fc74456f1a4042208e7acdd4bd0bdbd599e,v0=11',
    },
    at: 1700000000,
  },
};

function verifying(scheme, changes = {}) {
  const { secret, headers, body, at } = { ...EXAMPLES[scheme], ...changes };
  return () => verifySignature(scheme, secret, { headers, body: Buffer.from(body) }, at * 1000);
}

test.each(Object.keys(EXAMPLES))('%s: the example passes, and no other body or secret', (scheme) => {
  expect(verifying(scheme)).not.toThrow();
  expect(verifying(scheme, { body: `${EXAMPLES[scheme].body} ` })).toThrow('does not fit');
  expect(verifying(scheme, { secret: 'whsec_b3RoZXI=' })).toThrow('does not fit');
  expect(verifying(scheme, { headers: {} })).toThrow('has no signature');
});

test.each(['slack', 'standard', 'stripe'] as const)('%s: the time must be within five minutes', (scheme) => {
  const { at, headers } = EXAMPLES[scheme];
  for (const off of [-300, 300]) expect(verifying(scheme, { at: at + off })).not.toThrow();
  for (const off of [-301, 301])
    expect(() => checkSignatureHeaders(scheme, headers, (at + off) * 1000)).toThrow('over 5 minutes');
  const later = JSON.parse(JSON.stringify(headers).replace(String(at), String(at + 1)));
  expect(verifying(scheme, { headers: later })).toThrow('does not fit');
});

test("only Stripe's v1 signatures count", () => {
  const header = EXAMPLES.stripe.headers['stripe-signature'].replaceAll('v1=', 'v0=');
  expect(verifying('stripe', { headers: { 'stripe-signature': header } })).toThrow('has no signature');
});
