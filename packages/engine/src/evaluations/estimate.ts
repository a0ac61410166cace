import type { Json, JsonObject } from '@signalbox/conditions';
import { declaredMembers, type Field, type Fields } from '@signalbox/graph';
import type { AgentCall, Answer } from '../calls.ts';
import { totalCost } from '../reports/costs.ts';
import type { DataRow } from './data-set.ts';
import type { Estimate, EvaluationPlan, PriceOf, RealCall, Variant, World } from './plan.ts';
import { toolsUsedBy } from './planning.ts';
import { runRow } from './run-row.ts';

const SAMPLED_ROWS = 50;
const CHARACTERS_PER_TOKEN = 3.5;
/** Guesses: of a reply, of a verdict with its reason, and of what goes round a prompt, such as a schema. */
const TOKENS = { reply: 250, verdict: 40, frame: 150 };

type ModelCall = Exclude<RealCall, { kind: 'tool' }>;

/** Stands in for the models, and counts what they would be sent. Its answers take each branch in turn. */
export class DryRun {
  private readonly byModel = new Map<string, Omit<Estimate, 'cost' | 'unpriced'>>();
  private readonly visits = new Map<string, number>();

  answer(call: ModelCall): Answer {
    const visit = this.visits.get(call.id) ?? 0;
    this.visits.set(call.id, visit + 1);
    // An agent that has tools is likely to use one, and so to be asked twice.
    const calls = call.kind === 'agent' && call.tools.length + call.knowledge.length > 0 ? 2 : 1;
    const sent = call.kind === 'agent' ? [call.system, call.messages] : call;
    const frames = call.kind === 'agent' ? call.tools.length : 1;
    const used = this.byModel.get(call.model ?? '') ?? { calls: 0, inputTokens: 0, outputTokens: 0 };
    used.calls += calls;
    used.inputTokens += calls * (JSON.stringify(sent).length / CHARACTERS_PER_TOKEN + frames * TOKENS.frame);
    used.outputTokens +=
      call.kind === 'agent' ? replyTokens(call) : TOKENS.verdict * (call.kind === 'judge' ? call.questions.length : 1);
    this.byModel.set(call.model ?? '', used);
    return madeUp(call, visit);
  }

  /** For `scale` times as much as was counted. */
  async estimate(priceOf: PriceOf, scale = 1): Promise<Estimate> {
    const priced = await Promise.all(
      [...this.byModel].map(async ([model, used]) => ({ model, ...used, price: await priceOf(model || undefined) })),
    );
    const total = (part: 'calls' | 'inputTokens' | 'outputTokens'): number =>
      Math.round(scale * priced.reduce((sum, each) => sum + each[part], 0));
    const costs = priced.map(({ price, inputTokens, outputTokens }) =>
      price ? (scale * (inputTokens * price.input + outputTokens * price.output)) / 1e6 : null,
    );
    return {
      ...{ calls: total('calls'), inputTokens: total('inputTokens'), outputTokens: total('outputTokens') },
      cost: totalCost(costs),
      unpriced: priced.flatMap(({ model, price }) => (price ? [] : model)),
    };
  }
}

/** Plays some of the rows with made-up answers. Nothing is called, and with no `runCode` no code is run. */
export async function estimateCost(
  variants: Variant[],
  rows: DataRow[],
  plan: EvaluationPlan,
  priceOf: PriceOf,
  { runCode = async () => ({ result: {} }), finish, env }: Partial<Pick<World, 'runCode' | 'finish' | 'env'>> = {},
): Promise<Estimate> {
  const dry = new DryRun();
  const world: World = {
    ask: async (call) => ({ answer: call.kind === 'tool' ? { result: {} } : dry.answer(call) }),
    now: Date.now,
    runCode,
    finish,
    env,
  };
  const stride = Math.ceil(rows.length / SAMPLED_ROWS);
  const sample = rows.filter((_, place) => place % stride === 0);
  for (const variant of variants) {
    // Made-up answers lead to calls that no recording fits.
    const lenient = { ...plan, allowedTools: toolsUsedBy(variant.flow) };
    for (const row of sample) await runRow(variant, row, lenient, world);
  }
  return dry.estimate(priceOf, rows.length / Math.max(sample.length, 1));
}

function replyTokens({ settings }: AgentCall): number {
  return Math.min(TOKENS.reply, settings?.maxTokens ?? Infinity);
}

function madeUp(call: ModelCall, visit: number): Answer {
  if (call.kind === 'judge') return { answers: call.questions.map((_, at) => ({ yes: (at + visit) % 2 === 0 })) };
  if (call.kind === 'choice') return { choice: inTurn(call.options, visit)?.id ?? '' };
  if (call.kind === 'extract')
    return {
      values: Object.fromEntries(Object.entries(call.fields).map(([key, field]) => [key, sampleOf(field, visit)])),
    };
  if (call.fields) return { text: JSON.stringify(sampleObject(call.fields, visit)) };
  return { text: `${'·'.repeat(replyTokens(call) * CHARACTERS_PER_TOKEN)} ${inTurn(call.markers ?? [], visit) ?? ''}` };
}

function sampleObject(fields: Fields | undefined, visit: number): JsonObject {
  return Object.fromEntries([...declaredMembers(fields)].map(([name, field]) => [name, sampleOf(field, visit)]));
}

function sampleOf({ type, options = [], items, fields }: Field, visit: number): Json {
  const option = inTurn(options, visit);
  if (type === 'list') return [option ?? (items ? sampleOf(items, visit) : 'item')];
  if (type === 'object') return sampleObject(fields, visit);
  return option ?? { text: 'some text', number: 10 ** (visit % 5), boolean: visit % 2 === 0, file: null }[type];
}

function inTurn<Item>(items: Item[], visit: number): Item | undefined {
  return items[visit % items.length];
}
