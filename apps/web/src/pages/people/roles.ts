import { ROLES, type Role } from '@signalbox/contracts/accounts';

export const ROLE_WORDS: Record<Role, { label: string; may: string }> = {
  tester: { label: 'Tester', may: 'Opens flows, runs previews, reads runs and saves tests.' },
  developer: { label: 'Developer', may: 'Also edits, saves and publishes flows, and adds knowledge.' },
  admin: { label: 'Admin', may: 'Also activates policies, and manages people, keys, tools and models.' },
};

export const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: ROLE_WORDS[value].label }));
