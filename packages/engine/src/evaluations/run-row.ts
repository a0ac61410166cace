import { Failure } from '@signalbox/conditions';
import { type Flow, type Script, withoutItems } from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';
import type { RunEvent } from '../events.ts';
import { causeOf } from '../reports/cause.ts';
import { costOf, totalCost } from '../reports/costs.ts';
import { pathOf } from '../reports/path.ts';
import { standingOf } from '../reports/report.ts';
import { playInSlices } from '../scripts/play.ts';
import { startOfScript } from '../scripts/run-script.ts';
import { toTheEnd } from '../slices.ts';
import { withStandIns } from '../stand-ins/stand-ins.ts';
import { type Finding, findingOf, sentence } from './checks.ts';
import type { DataRow } from './data-set.ts';
import { askJudge } from './judge.ts';
import { givenBy, partOf } from './one-step.ts';
import type { EvaluationPlan, Variant, World } from './plan.ts';
import { Ran } from './ran.ts';
import type { CheckResult, RowResult } from './results.ts';
import { RowPlayer, type RowSetting } from './row-player.ts';

type Judged = Pick<RowResult, 'verdict' | 'why' | 'checks' | 'judgeCost'>;

/** Runs a row with real models, one call at a time, and checks what it gives. It rejects only if the world does. */
export async function runRow(
  variant: Variant,
  row: DataRow,
  plan: EvaluationPlan,
  world: World,
): Promise<{ result: RowResult; events: RunEvent[] }> {
  const script = { ...scriptOf(row, plan, world.now()), ...(world.env && { env: world.env }) };
  const setting = { row, plan, world, model: variant.model, script };
  try {
    const part = partOf(variant.flow, plan.step);
    const given = plan.step === undefined ? undefined : await givenBy(row, variant.flow, plan.step, script, world);
    const start = given
      ? withStandIns(
          part,
          startOfScript(part, { input: row.input, env: script.env, now: script.now, user: script.user }),
          { given },
        )
      : startOfScript(part, script);
    const player = new RowPlayer(start, setting);
    const events = (await (world.finish ?? toTheEnd)(playInSlices(part, player))).map((event) =>
      event.type === 'call-answered' ? { ...event, ...player.reports.get(event.call) } : event,
    );
    const ran = new Ran(events);
    const reports = [...player.reports.values()];
    const result = {
      ...(await judged(part.flow, ran, player.stop, setting)),
      answer: ran.answer instanceof Failure ? ran.answer.toJSON() : ran.answer,
      path: [...new Set(pathOf(events).ran.map(withoutItems))],
      cost: totalCost(reports.map(costOf)),
      tokens: reports.reduce((sum, { usage }) => sum + (usage ? usage.inputTokens + usage.outputTokens : 0), 0),
      milliseconds: player.milliseconds,
    };
    return { result: result.verdict === 'not-run' ? { ...result, answer: null } : result, events };
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    return {
      result: { ...notRun(error.message), answer: null, path: [], cost: 0, tokens: 0, milliseconds: 0 },
      events: [],
    };
  }
}

function scriptOf(row: DataRow, { script: shared }: EvaluationPlan, now: number): Script {
  const own = row.script;
  return {
    ...{ now: new Date(now).toISOString(), ...shared, ...own, input: row.input },
    // A script's own say what was extracted from them too.
    messages:
      row.messages?.map(
        (text, at) =>
          own?.messages?.find((it, place) => place === at && typeof it === 'object' && it.text === text) ?? text,
      ) ?? own?.messages,
    replies: { ...shared?.replies, ...own?.replies },
    reviews: { ...shared?.reviews, ...own?.reviews },
  };
}

async function judged(
  flow: Flow,
  ran: Ran,
  stop: RowPlayer['stop'],
  { row, plan, world, script }: RowSetting,
): Promise<Judged> {
  if (stop?.isOutage) return notRun(stop.why);
  const found = plan.checks.map((check) =>
    check.kind === 'judge' ? undefined : findingOf(check, flow, row, ran, script.env),
  );
  if (stop) {
    // A wrong turn leads to tools that nobody recorded. To set that row apart would hide the very fault.
    const settled = found.map((finding) => (finding?.isSettled ? finding : undefined));
    const isWrong = settled.some((it) => it?.verdict === 'failed');
    // Were only the wrong ones judged, no row could ever get better or worse.
    const isDecided = plan.checks.every(({ kind }, place) => kind !== 'judge' && settled[place] === found[place]);
    return isWrong || (isDecided && stop.isUnanswered) ? { ...verdictOf(settled), judgeCost: 0 } : notRun(stop.why);
  }
  const { status, message } = standingOf(ran.events);
  if (status === 'failed' || status === 'capped' || status === 'aborted') {
    const why = sentence(
      `The run ${status === 'failed' ? status : `was ${status}`}: ${causeOf(ran.events)?.error ?? message ?? 'it gave no reason'}`,
    );
    return { ...verdictOf(found), verdict: 'wrong', why, judgeCost: 0 };
  }
  const questions = plan.checks.flatMap((check) => (check.kind === 'judge' ? check.question : []));
  const { findings, cost } = await askJudge(questions, { row, ran, model: plan.judgeModel }, world);
  const all = plan.checks.map(({ kind }, place) => (kind === 'judge' ? findings.shift() : found[place]));
  return { ...verdictOf(all), judgeCost: cost };
}

function verdictOf(findings: (Finding | undefined)[]): Omit<Judged, 'judgeCost'> {
  const checks = findings.flatMap((finding, check): CheckResult[] => {
    if (!finding) return [];
    const { isSettled: _, ...shown } = finding;
    return [{ check, ...shown }];
  });
  if (checks.length === 0) return { verdict: 'not-judged', why: 'No check applies to this row.', checks };
  const worst =
    checks.find(({ verdict }) => verdict === 'failed') ?? checks.find(({ verdict }) => verdict !== 'passed');
  if (!worst) return { verdict: 'right', checks };
  return { verdict: worst.verdict === 'failed' ? 'wrong' : 'not-judged', why: worst.why, checks };
}

function notRun(why: string): Judged {
  return { verdict: 'not-run', why, checks: [], judgeCost: 0 };
}
