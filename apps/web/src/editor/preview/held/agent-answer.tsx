import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { Select } from '../../../ui/select.tsx';
import { readJsonObject } from '../forms/field-texts.ts';
import { AgentReply } from './agent-reply.tsx';
import type { AnswerProps } from './answer-props.ts';

type Props = AnswerProps<'agent'>;

const toolsOf = ({ tools, knowledge }: Props['call']): string[] =>
  knowledge.length > 0 ? [...tools, 'knowledge'] : tools;
const handOffsOf = ({ handOffs }: Props['call'], kind: string): typeof handOffs =>
  handOffs.filter((handOff) => handOff.kind === kind);

/** All that a model could do on this turn, and no more. */
export function AgentAnswer(props: Props): ReactNode {
  const { call } = props;
  const [way, setWay] = useState('reply');
  const ways = [
    { value: 'reply', label: 'Reply', Form: AgentReply, offered: true },
    { value: 'tool', label: 'Use a tool', Form: ToolUse, offered: toolsOf(call).length > 0 },
    { value: 'transfer', label: 'Transfer', Form: Transfer, offered: handOffsOf(call, 'transfer').length > 0 },
    { value: 'delegate', label: 'Delegate', Form: Delegate, offered: handOffsOf(call, 'delegate').length > 0 },
  ].filter(({ offered }) => offered);
  const Form = ways.find(({ value }) => value === way)?.Form ?? AgentReply;
  return (
    <>
      {ways.length > 1 && <Segmented label="What the agent does" value={way} onChange={setWay} options={ways} />}
      <Form {...props} />
    </>
  );
}

function ToolUse({ call, onAnswer }: Props): ReactNode {
  const tools = toolsOf(call);
  const [tool, setTool] = useState(tools[0] ?? '');
  const [text, setText] = useState('');
  const args = readJsonObject(text);
  return (
    <>
      <Field label="Tool">
        <Select value={tool} onChange={setTool} options={tools.map((name) => ({ value: name, label: name }))} />
      </Field>
      <Field label="Arguments as JSON" error={'fault' in args && args.fault}>
        <Textarea
          className="min-h-8 font-mono text-xs"
          placeholder="{}"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Button
        size="sm"
        variant="primary"
        className="self-start"
        disabled={'fault' in args}
        onClick={() => 'value' in args && onAnswer({ toolUses: [{ id: call.id, tool, args: args.value }] })}
      >
        Use the tool
      </Button>
    </>
  );
}

function Transfer({ call, onAnswer }: Props): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      {handOffsOf(call, 'transfer').map(({ to, name, about }) => (
        <Button key={to} size="sm" title={about} onClick={() => onAnswer({ transfer: to })}>
          Transfer to {name}
        </Button>
      ))}
    </div>
  );
}

function Delegate({ call, onAnswer }: Props): ReactNode {
  const [tasks, setTasks] = useState(new Map<string, string>());
  const delegations = [...tasks].filter(([, task]) => task.trim()).map(([to, task]) => ({ to, task }));
  return (
    <>
      {handOffsOf(call, 'delegate').map(({ to, name }) => (
        <Field key={to} label={`Task for ${name}`}>
          <Input
            placeholder="None"
            value={tasks.get(to) ?? ''}
            onChange={(event) => setTasks(new Map(tasks).set(to, event.target.value))}
          />
        </Field>
      ))}
      <Button
        size="sm"
        variant="primary"
        className="self-start"
        disabled={delegations.length === 0}
        onClick={() => onAnswer({ delegations })}
      >
        Delegate
      </Button>
    </>
  );
}
