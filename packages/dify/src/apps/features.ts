import { isObject, type Json } from '@signalbox/conditions';
import type { Draft } from '../draft.ts';
import type { Features } from '../dsl.ts';

const SWITCHES = {
  sensitive_word_avoidance: 'Content moderation is not carried over.',
  annotation_reply: 'Annotation replies are not carried over.',
  suggested_questions_after_answer: 'No follow-up questions are suggested.',
  more_like_this: '"More like this" is not carried over.',
  speech_to_text: "Speech is set up in the chat's own settings.",
  text_to_speech: "Speech is set up in the chat's own settings.",
};

/** Tells of what the app has turned on, and a flow has no part for. */
export function reportFeatures(features: Features, draft: Draft): void {
  const on = Object.entries(SWITCHES).filter(([name]) => {
    const feature = features[name] as Json;
    return isObject(feature) && feature.enabled === true;
  });
  const messages = on.map(([, message]) => message);
  if (features.suggested_questions.length > 0) messages.push('The opening questions are not offered.');
  for (const message of messages) draft.remark('differs', { title: 'Features', message });
}

export function reportModels(draft: Draft): void {
  if (draft.models.size === 0) return;
  const message =
    `These are asked at your default provider, so check that it has them: ${[...draft.models].join(', ')}. ` +
    `Each system prompt begins with "You are" and its agent's name.`;
  draft.remark('differs', { title: 'Models', message });
}
