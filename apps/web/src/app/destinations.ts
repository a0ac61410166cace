import type { Role } from '@signalbox/contracts/accounts';
import {
  BookOpen,
  ChartColumn,
  Contact,
  Cpu,
  Headset,
  History,
  Inbox,
  KeyRound,
  Library,
  type LucideIcon,
  ScrollText,
  ShieldCheck,
  Users,
  Variable,
  Workflow,
  Wrench,
} from 'lucide-react';

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  role: Role;
  group: 'Work' | 'Build with' | 'Admin' | 'Help';
}

export const DESTINATIONS: Destination[] = [
  { to: '/flows', label: 'Flows', icon: Workflow, role: 'tester', group: 'Work' },
  { to: '/overview', label: 'Overview', icon: ChartColumn, role: 'tester', group: 'Work' },
  { to: '/runs', label: 'All runs', icon: History, role: 'tester', group: 'Work' },
  { to: '/reviews', label: 'Reviews', icon: Inbox, role: 'tester', group: 'Work' },
  { to: '/handovers', label: 'Hand-overs', icon: Headset, role: 'tester', group: 'Work' },
  { to: '/tools', label: 'Tools', icon: Wrench, role: 'developer', group: 'Build with' },
  { to: '/knowledge', label: 'Knowledge', icon: Library, role: 'developer', group: 'Build with' },
  { to: '/variables', label: 'Variables', icon: Variable, role: 'developer', group: 'Build with' },
  { to: '/models', label: 'Models', icon: Cpu, role: 'admin', group: 'Build with' },
  { to: '/gateway', label: 'Gateway', icon: ShieldCheck, role: 'admin', group: 'Admin' },
  { to: '/people', label: 'People', icon: Users, role: 'admin', group: 'Admin' },
  { to: '/users', label: 'User data', icon: Contact, role: 'admin', group: 'Admin' },
  { to: '/api-keys', label: 'API keys', icon: KeyRound, role: 'admin', group: 'Admin' },
  { to: '/audit', label: 'Audit', icon: ScrollText, role: 'admin', group: 'Admin' },
  { to: '/manual', label: 'Manual', icon: BookOpen, role: 'tester', group: 'Help' },
];
