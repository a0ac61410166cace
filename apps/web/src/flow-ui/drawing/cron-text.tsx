import { lazy, type ReactNode, Suspense } from 'react';

// The words come from a library that only a flow with a clock needs.
const InWords = lazy(async () => {
  const words = await import('../steps/cron-words.ts').catch(() => undefined);
  return {
    default({ cron }: { cron: string }): ReactNode {
      const text = words?.cronInWords(cron) ?? cron;
      return <span title={text}>{text}</span>;
    },
  };
});

export function CronText({ cron }: { cron: string }): ReactNode {
  return (
    <Suspense>
      <InWords cron={cron} />
    </Suspense>
  );
}
