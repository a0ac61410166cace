import type { AnswerTo, CallKind, CallOf } from '@signalbox/engine';

export interface AnswerProps<Kind extends CallKind> {
  call: CallOf<Kind>;
  onAnswer: (answer: AnswerTo<Kind>) => void;
}
