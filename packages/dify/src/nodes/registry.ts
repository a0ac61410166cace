import type { Converter } from '../node-context.ts';
import { agent } from './agent.ts';
import { ifElse, questionClassifier } from './branches.ts';
import { code, templateTransform } from './code.ts';
import { documentExtractor, knowledgeRetrieval } from './documents.ts';
import { answer, end, start } from './ends.ts';
import { httpRequest } from './http.ts';
import { iteration } from './iteration.ts';
import { listOperator } from './list-operator.ts';
import { llm } from './llm.ts';
import { bodyStart, loop, loopEnd } from './loop.ts';
import { parameterExtractor } from './parameter-extractor.ts';
import { tool } from './placeholders.ts';
import { aggregator, assigner } from './variables.ts';

/** By Dify's name for the node's type. Any other type becomes a placeholder. */
export const CONVERTERS = new Map<string, Converter>([
  ['start', start],
  ['end', end],
  ['answer', answer],
  ['llm', llm],
  ['agent', agent],
  ['if-else', ifElse],
  ['question-classifier', questionClassifier],
  ['parameter-extractor', parameterExtractor],
  ['http-request', httpRequest],
  ['code', code],
  ['template-transform', templateTransform],
  ['variable-aggregator', aggregator],
  // The aggregator's name in early versions.
  ['variable-assigner', aggregator],
  ['assigner', assigner],
  ['iteration', iteration],
  ['iteration-start', bodyStart],
  ['loop', loop],
  ['loop-start', bodyStart],
  ['loop-end', loopEnd],
  ['list-operator', listOperator],
  ['document-extractor', documentExtractor],
  ['knowledge-retrieval', knowledgeRetrieval],
  ['tool', tool],
]);
