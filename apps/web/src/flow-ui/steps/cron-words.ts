import cronstrue from 'cronstrue';

/** As it was typed, where it can't be read. */
export function cronInWords(cron: string): string {
  try {
    return cronstrue
      .toString(cron, { use24HourTimeFormat: true })
      .replace(/^At [\d:]+$/, '$&, every day')
      .replace('Monday through Friday', 'on weekdays');
  } catch {
    return cron;
  }
}
