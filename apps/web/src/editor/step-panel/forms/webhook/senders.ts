import type { SignatureScheme } from '@signalbox/contracts/triggers';

export const SENDERS: Record<SignatureScheme, { name: string; where: string }> = {
  github: { name: 'GitHub', where: 'The secret that you enter in GitHub, under the webhook’s settings.' },
  stripe: { name: 'Stripe', where: 'The endpoint’s signing secret, which starts with whsec_.' },
  slack: { name: 'Slack', where: 'The app’s signing secret, under Basic Information.' },
  meta: { name: 'Meta', where: 'The app secret. Saving it gives the verify token that Meta asks for.' },
  standard: { name: 'Standard Webhooks', where: 'The endpoint’s signing secret, which starts with whsec_.' },
};
