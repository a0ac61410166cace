import { Cron } from 'croner';
import type { ReactNode } from 'react';
import { cronInWords } from '../../../flow-ui/steps/cron-words.ts';
import { useSession } from '../../../session/context.ts';
import { Callout } from '../../../ui/callout.tsx';
import { Combobox } from '../../../ui/combobox.tsx';
import { Field } from '../../../ui/field.tsx';
import { RelativeTime } from '../../../ui/relative-time.tsx';
import { Section } from '../../../ui/section.tsx';
import { Checkbox } from '../../../ui/toggles.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { useLiveTrigger } from './live-trigger.ts';

const USUAL = ['*/15 * * * *', '0 * * * *', '0 9 * * *', '0 9 * * 1-5', '0 9 1 * *'].map((value) => ({
  value,
  hint: cronInWords(value),
}));
const PARTS = 'Minute, hour, day of the month, month, day of the week.';
const ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((value) => ({ value }));

function nextTimes(cron: string, timeZone: string): { times?: string[]; cronFault?: string; zoneFault?: string } {
  let format: Intl.DateTimeFormat;
  try {
    const timeStyle = cron.trim().split(/\s+/).length > 5 ? 'medium' : 'short';
    format = new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'full', timeStyle });
  } catch {
    return { zoneFault: 'This is not a time zone. Use a name such as Europe/Berlin.' };
  }
  try {
    const times = new Cron(cron, { timezone: timeZone }).nextRuns(4).map(format.format);
    return times.length > 0 ? { times } : { cronFault: 'That time never comes.' };
  } catch (error) {
    return { cronFault: `${PARTS} ${(error as Error).message.replace(/^CronPattern: /, '')}` };
  }
}

export function ClockFields({ step }: FormProps<'trigger'>): ReactNode {
  const session = useSession();
  const { cron = '', timezone = '' } = step;
  const { times, cronFault, zoneFault } = nextTimes(cron, timezone || 'UTC');
  const live = useLiveTrigger(step.id);
  const clock = live?.kind === 'schedule' ? live : undefined;
  return (
    <>
      <Field label="Cron" hint={cronFault ? PARTS : cronInWords(cron)} error={cron !== '' && cronFault}>
        <Combobox
          className="font-mono"
          options={USUAL}
          value={cron}
          onChange={(text) => changeStep(session, step, ['cron'], text)}
        />
      </Field>
      <Field label="Time zone" error={zoneFault}>
        <Combobox
          placeholder="UTC"
          options={ZONES}
          value={timezone}
          onChange={(text) => changeStep(session, step, ['timezone'], text || undefined)}
        />
      </Field>
      {times && (
        <Section title="Next times" className="gap-1">
          <ol className="text-muted tabular-nums">
            {[...new Set(times)].map((time) => (
              <li key={time}>{time}</li>
            ))}
          </ol>
        </Section>
      )}
      <Checkbox
        label="Let runs overlap"
        hint="Otherwise it skips a time while its last run is still queued or running."
        checked={step.overlap === true}
        onChange={(on) => changeStep(session, step, ['overlap'], on || undefined)}
      />
      {clock?.skippedAt && (
        <Callout tone="undecided">
          Skipped {clock.skips === 1 ? 'once,' : `${clock.skips.toLocaleString('en')} times, most recently`}{' '}
          <RelativeTime time={clock.skippedAt} />, as the run before had not finished.
        </Callout>
      )}
      {clock?.error && clock.needs.length === 0 && (
        <Callout tone="failed" title="The last time started no run">
          {clock.error}
        </Callout>
      )}
      {clock?.needs.length ? (
        <Callout tone="failed">
          The published version never starts: it requires {clock.needs.join(', ')}, and a clock gives no input.
        </Callout>
      ) : clock?.nextAt ? (
        <Callout tone="passed">
          The published version next starts <RelativeTime time={clock.nextAt} />.
        </Callout>
      ) : (
        <Callout>This clock starts nothing until it is published.</Callout>
      )}
    </>
  );
}
