import {
  ArrowRightLeft,
  BookOpen,
  Check,
  CircleAlert,
  CircleDot,
  CircleHelp,
  CornerDownRight,
  Flag,
  Hourglass,
  Info,
  type LucideIcon,
  MessageSquare,
  PenLine,
  Repeat,
  Reply,
  RotateCw,
  Scale,
  SkipForward,
  Sparkles,
  User,
  UserCheck,
  Wrench,
  X,
} from 'lucide-react';
import type { Tone } from '../../ui/tones.ts';
import type { LineKind } from './line.ts';

interface Look {
  icon: LucideIcon;
  colour: string;
  /** Said beside the title, so that a verdict doesn't rest on colour and icon. */
  badge?: { text: string; tone: Tone };
}

export const LINE_LOOKS: Record<LineKind, Look> = {
  run: { icon: Flag, colour: 'text-muted' },
  step: { icon: CircleDot, colour: 'text-ink' },
  items: { icon: Repeat, colour: 'text-accent' },
  item: { icon: CornerDownRight, colour: 'text-accent' },
  reply: { icon: Sparkles, colour: 'text-model' },
  said: { icon: MessageSquare, colour: 'text-muted' },
  response: { icon: Reply, colour: 'text-accent' },
  message: { icon: User, colour: 'text-accent' },
  tool: { icon: Wrench, colour: 'text-free' },
  passages: { icon: BookOpen, colour: 'text-free' },
  write: { icon: PenLine, colour: 'text-faint' },
  true: { icon: Check, colour: 'text-passed', badge: { text: 'true', tone: 'passed' } },
  false: { icon: X, colour: 'text-skipped', badge: { text: 'false', tone: 'skipped' } },
  undecided: { icon: CircleHelp, colour: 'text-undecided', badge: { text: 'undecided', tone: 'undecided' } },
  skip: { icon: SkipForward, colour: 'text-skipped' },
  'hand-off': { icon: ArrowRightLeft, colour: 'text-accent' },
  review: { icon: UserCheck, colour: 'text-undecided' },
  wait: { icon: Hourglass, colour: 'text-undecided' },
  retry: { icon: RotateCw, colour: 'text-undecided' },
  outcome: { icon: Scale, colour: 'text-ink' },
  note: { icon: Info, colour: 'text-faint' },
  failure: { icon: CircleAlert, colour: 'text-failed' },
};
