import {
  answerFromScript,
  CannotRunError,
  type CompiledFlow,
  play,
  type RunEvent,
  runScript,
  scriptFromRun,
  startOfScript,
} from '@signalbox/engine';
import { isTrigger, type Script } from '@signalbox/graph';
import type { Model } from '../model/model.ts';
import { startTimesFor } from '../witness/start-times.ts';
import { type Plan, Steering } from '../witness/steering.ts';
import { isSame } from './essence.ts';
import { type Both, mapBoth, type Pair } from './pair.ts';
import { goDifferently } from './partings.ts';

export interface Played {
  script: Script;
  runs: Both<RunEvent[]>;
}

/** Plays scripts on both versions, each once, within a budget of engine events. */
export class TwinTrials {
  eventsLeft: number;
  private readonly unsteered = new Set<string>();
  private readonly tried = new Map<string, Played[]>();
  private readonly startTimes = new Map<Pair, string[]>();

  constructor(events: number) {
    this.eventsLeft = events;
  }

  /** One script that follows the plan on the version of `side`, as it plays on each. For a request, with and without reviewers. */
  play(pair: Pair, side: 0 | 1, plan: Plan): Played[] {
    const { compiled, models, starts } = pair;
    const other = side === 0 ? 1 : 0;
    try {
      const led = this.counted(play(compiled[side], new Steering(compiled[side], models[side], plan)));
      const { trigger, ...rest } = scriptFromRun(led);
      const leading = { ...(starts[0].id === starts[1].id && starts.every(isTrigger) && { trigger }), ...rest };
      const key = JSON.stringify([side, leading]);
      // The other version is steered only where it makes a call of its own. With none, any plan would do the same.
      const following = this.unsteered.has(key)
        ? leading
        : scriptFromRun(this.counted(follow(compiled[other], models[other], plan, leading)));
      const whole = joined(leading, following);
      if (isSame([whole, leading])) this.unsteered.add(key);
      return this.atAnyTime(pair, whole);
    } catch (error) {
      // One of the versions refuses the input.
      if (error instanceof CannotRunError) return [];
      throw error;
    }
  }

  /** The models know nothing of the clock, so a script that shows no difference is tried at other times too. */
  private atAnyTime(pair: Pair, script: Script): Played[] {
    const usual = this.playWhole(pair, script);
    const times = this.startTimes.get(pair) ?? startTimesFor(pair.shapes);
    this.startTimes.set(pair, times);
    if (times.length === 0 || usual.some(({ runs }) => goDifferently(runs))) return usual;
    return [...times.flatMap((now) => this.playWhole(pair, { ...script, now })), ...usual];
  }

  private playWhole(pair: Pair, whole: Script): Played[] {
    const key = JSON.stringify(whole);
    const played =
      this.tried.get(key) ??
      (pair.standing.failsClosed ? withFewReviews(pair, whole) : [whole]).map((script) => ({
        script,
        runs: mapBoth(pair.compiled, (compiled) => this.counted(runScript(compiled, script))),
      }));
    this.tried.set(key, played);
    return played;
  }

  private counted(events: RunEvent[]): RunEvent[] {
    this.eventsLeft -= events.length;
    return events;
  }
}

function joined(leading: Script, following: Script): Script {
  const replies = { ...following.replies, ...leading.replies };
  // The last reply of a list answers later calls too, but the last review doesn't.
  const reviews = { ...leading.reviews, ...following.reviews };
  for (const [id, own] of Object.entries(leading.reviews ?? {}))
    if ([own].flat().length > [reviews[id]].flat().length) reviews[id] = own;
  return {
    ...leading,
    ...(following.env && { env: { ...following.env, ...leading.env } }),
    ...(following.user !== undefined && { user: following.user }),
    ...(Object.keys(replies).length > 0 && { replies }),
    ...(Object.keys(reviews).length > 0 && { reviews }),
  };
}

/** Plays the script, and steers where that has no answer. */
function follow(compiled: CompiledFlow, model: Model, plan: Plan, script: Script): RunEvent[] {
  const steering = new Steering(compiled, model, plan);
  return play(compiled, {
    start: startOfScript(compiled, {
      user: steering.start.user,
      ...script,
      env: { ...steering.start.env, ...script.env },
    }),
    answer(call, events) {
      const steered = steering.answer(call, events);
      return answerFromScript(script, call) ?? steered;
    },
    message(index) {
      const message = script.messages?.[index];
      return typeof message === 'object' ? message.text : message;
    },
  });
}

/** To ask a person is a policy's outcome. Its own reviews are decided only to show what comes after them. */
function withFewReviews({ starts }: Pair, { reviews = {}, ...undecided }: Script): Script[] {
  const own = Object.entries(reviews).filter(([id]) => !starts.some((start) => start.id === id));
  return own.length > 0 ? [undecided, { ...undecided, reviews: Object.fromEntries(own) }] : [undecided];
}
