import { type Condition, counted, describeCondition, openGroup } from '@signalbox/conditions';
import {
  agentIdOf,
  type Connection,
  DEFAULT_STATUS,
  describeDuration,
  type Flow,
  type FlowKind,
  flowCalledBy,
  kindName,
  markersOf,
  outputKey,
  type SourceLanguage,
  type Step,
  type StepNode,
  type StepOf,
  type StepType,
  writesOf,
} from '@signalbox/graph';
import {
  BookOpen,
  Bot,
  Braces,
  Brain,
  CircleDashed,
  Clock,
  Code,
  Flag,
  GitFork,
  Globe,
  Headset,
  Hourglass,
  ListChecks,
  type LucideIcon,
  Merge,
  MessageSquareText,
  PhoneCall,
  PhoneOff,
  Play,
  Plug,
  Repeat,
  Reply,
  Save,
  ShieldAlert,
  ShieldCheck,
  ShieldQuestion,
  ShieldX,
  Siren,
  Split,
  UserCheck,
  Users,
  Webhook,
  Workflow,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';
import { type Tone, toneClass } from '../../ui/tones.ts';

interface Face {
  icon: LucideIcon;
  tone: Tone;
}

/** A step's sort as people know it. One type can be several: a first prompt with a greeting is a Start Call. */
export interface StepKind extends Face {
  label: string;
}

interface StepLook<S extends Step = Step> {
  face(step: S, label: string): Face;
  /** Follows the kind on the card. A step with an agent shows that. */
  subject?(step: S): string | undefined;
  /** The card's last line. Without it, the keys that the step writes. */
  detail?(step: S): string | undefined;
  /** What a connection that is drawn from it starts with, beside those that it has. Without it, none. */
  firstCondition?(step: S, siblings: Connection[]): Condition | undefined;
}

const face = (icon: LucideIcon, tone: Tone): Face => ({ icon, tone });

const TRIGGERS = {
  manual: face(Play, 'passed'),
  schedule: face(Clock, 'passed'),
  webhook: face(Webhook, 'passed'),
  request: face(ShieldQuestion, 'passed'),
  failure: face(Siren, 'passed'),
  tool: face(Plug, 'passed'),
};

const OUTCOMES = {
  approve: face(ShieldCheck, 'passed'),
  deny: face(ShieldX, 'failed'),
  review: face(ShieldAlert, 'undecided'),
};

export const SOURCE_NAMES: Record<SourceLanguage, string> = {
  python: 'Python',
  jinja: 'Jinja template',
  tool: 'Plugin tool',
  node: 'Unknown node',
};

const STEP_LOOKS: { [Type in StepType]: StepLook<StepOf<Type>> } = {
  trigger: {
    face: (step) => TRIGGERS[step.kind ?? 'manual'],
    subject: (step) => {
      if (step.kind === 'schedule') return step.timezone || 'UTC';
      if (step.kind === 'tool') return step.id;
      return step.kind === 'failure' ? step.flow || 'this flow' : undefined;
    },
    detail: (step) => (step.kind === 'schedule' ? step.cron : undefined),
  },
  task: {
    face: (_, label) => face(label === 'Agent' ? Bot : ListChecks, 'model'),
    detail: (step) => `→ ${outputKey(step)}${answerOf(step)}`,
  },
  action: {
    face: (step) => face(step.tool === 'http' ? Globe : Wrench, 'free'),
    subject: (step) => (step.tool === 'http' ? undefined : step.tool),
    detail: (step) => (step.tool === 'http' ? requestOf(step) : undefined),
    firstCondition: (step, siblings) => (step.tool === 'http' ? { result: resultLacking(siblings) } : undefined),
  },
  search: { face: () => face(BookOpen, 'free'), subject: (step) => step.knowledge?.join(', ') },
  set: { face: () => face(Braces, 'free') },
  code: { face: () => face(Code, 'free'), subject: () => 'JavaScript' },
  placeholder: {
    face: () => face(CircleDashed, 'neutral'),
    subject: ({ language }) => language && SOURCE_NAMES[language],
  },
  recall: { face: () => face(Brain, 'free'), subject: ({ key }) => key ?? 'user' },
  remember: {
    face: () => face(Save, 'free'),
    subject: ({ key }) => key ?? 'user',
    detail: ({ values = {} }) => Object.keys(values).join(', '),
  },
  join: { face: () => face(Merge, 'accent'), detail: () => 'Waits for its branches' },
  flow: {
    face: () => face(Workflow, 'accent'),
    subject: (step) => step.flow,
    detail: (step) => (step.flow ? step.when && describeCondition(step.when) : 'Calls nothing yet'),
  },
  each: { face: () => face(Repeat, 'accent'), subject: (step) => step.over },
  condition: {
    face: () => face(Split, 'accent'),
    detail: (step) => step.when && (hasNoRules(step.when) ? 'No rules yet' : describeCondition(step.when)),
  },
  route: {
    face: () => face(GitFork, 'accent'),
    detail: (step) => (step.by === 'model' ? 'A model picks' : 'The first that passes'),
    firstCondition: (step) => (step.by === 'model' ? undefined : { expression: '' }),
  },
  prompt: {
    face: (_, label) => face(label === 'Start Call' ? PhoneCall : MessageSquareText, 'model'),
    detail: (step) => (writesOf(step).length === 0 ? step.greeting : undefined),
    firstCondition: () => ({ question: '' }),
  },
  subagent: { face: () => face(Users, 'model') },
  handover: { face: () => face(Headset, 'undecided'), detail: () => 'A person takes the chat' },
  wait: {
    face: () => face(Hourglass, 'undecided'),
    detail: ({ seconds, until }) =>
      until
        ? `Until ${until}`
        : typeof seconds === 'number'
          ? describeDuration(seconds)
          : seconds && `${seconds} seconds`,
  },
  respond: { face: () => face(Reply, 'accent'), detail: ({ status }) => `Status ${status || DEFAULT_STATUS}` },
  review: { face: () => face(UserCheck, 'undecided'), detail: ({ title }) => title || 'A person decides' },
  end: {
    face: ({ outcome }, label) =>
      outcome ? OUTCOMES[outcome] : face(label === 'End Call' ? PhoneOff : Flag, 'neutral'),
    subject: (step) => step.outcome,
    detail: (step) => step.message,
  },
};

/** The method and the host, as far as they are known before a run. The key comes last, as a long line is cut. */
function requestOf(step: StepOf<'action'>): string | undefined {
  const { args } = step;
  const host = typeof args?.url === 'string' && /^(?:\w+:\/\/)?(?:[^/?#]*@)?([^/?#]+)/.exec(args.url.trim())?.[1];
  const method = typeof args?.method === 'string' ? args.method : 'GET';
  return host ? `${method.includes('{{') ? method : method.toUpperCase()} ${host} → ${outputKey(step)}` : undefined;
}

function hasNoRules(condition: Condition): boolean {
  return 'rules' in condition && openGroup(condition.rules).members.length === 0;
}

function answerOf(step: StepOf<'task'>): string {
  const [fields, markers] = [Object.keys(step.fields ?? {}).length, markersOf(step).length];
  const [count, noun] = fields > 0 ? [fields, 'field'] : [markers, 'marker'];
  return count > 0 ? ` · ${counted(count, noun)}` : '';
}

function resultLacking(connections: Connection[]): 'success' | 'failure' {
  const results = connections.flatMap(({ when }) => (when && 'result' in when ? when.result : []));
  return results.includes('success') && !results.includes('failure') ? 'failure' : 'success';
}

export function firstCondition(step: Step, siblings: Connection[]): Condition | undefined {
  return (STEP_LOOKS[step.type] as StepLook).firstCondition?.(step, siblings);
}

/** Without its `node`, a step is taken to come first. */
export function kindOf(step: Step, flowKind: FlowKind = 'pipeline', node?: StepNode): StepKind {
  const label = kindName(step, flowKind, node);
  return { label, ...(STEP_LOOKS[step.type] as StepLook).face(step, label) };
}

/** What the flows that steps call are named, by slug. */
export type FlowNames = ReadonlyMap<string, string>;

/** The two lines under a card's name. */
export function summaryOf(step: Step, flow: Flow, flowNames?: FlowNames): { subject?: string; detail?: string } {
  const look: StepLook = STEP_LOOKS[step.type];
  const agentId = agentIdOf(step);
  const agent = agentId && (flow.agents?.find(({ id }) => id === agentId)?.name || agentId);
  const keys = writesOf(step).map(({ key }) => key);
  return {
    subject: agent || flowNames?.get(flowCalledBy(step) ?? '') || look.subject?.(step),
    detail: look.detail?.(step) || (keys.length > 0 ? `→ ${keys.join(', ')}` : undefined),
  };
}

export function KindIcon({ kind: { icon: Icon, tone }, className }: { kind: StepKind; className?: string }): ReactNode {
  return (
    <span className={cn('grid size-6 shrink-0 place-items-center rounded-md', toneClass[tone], className)}>
      <Icon aria-hidden className="size-[58%]" />
    </span>
  );
}

export function StepIcon({ step, className }: { step: Step; className?: string }): ReactNode {
  return <KindIcon kind={kindOf(step)} className={className} />;
}
