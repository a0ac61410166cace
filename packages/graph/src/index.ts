export * from './diff/diff-flows.ts';
export * from './diff/guarantee-changes.ts';
export { respelled } from './diff/respelling.ts';
export * from './document/basics.ts';
export * from './document/check-fields.ts';
export * from './document/fields.ts';
export * from './document/file-ref.ts';
export * from './document/flow.ts';
export * from './document/form-values.ts';
export * from './document/guarantees.ts';
export * from './document/infer-fields.ts';
export * from './document/models.ts';
export { fieldsOfSchema } from './document/schema-fields.ts';
export * from './document/script.ts';
export * from './document/steps.ts';
export * from './document/unknown-fields.ts';
export * from './document/variables.ts';
export * from './edits/index.ts';
export { decodeText } from './files/decode.ts';
export { lineAt, linesOfIds } from './files/lines.ts';
export { isDifyApp } from './files/other-tools.ts';
export * from './files/read.ts';
export { describeSchemaFault } from './files/schema-faults.ts';
export { excessOfData, excessOfJson } from './files/size.ts';
export * from './files/unreadable.ts';
export * from './files/write.ts';
export * from './guarantees/claims.ts';
export * from './guarantees/words.ts';
export * from './limits.ts';
export * from './needs/needs.ts';
export { ancestorsOf, eachStartingAt, isInside, withBodies } from './shape/bodies.ts';
export * from './shape/flow-tools.ts';
export * from './shape/item-ids.ts';
export * from './shape/kind-name.ts';
export {
  connectionsOut,
  isBackward,
  isCorrection,
  type Link,
  type LinkKind,
  pathIdOf,
  repeatLimitOf,
  type StepNode,
} from './shape/links.ts';
export * from './shape/returns.ts';
export * from './shape/shape.ts';
export * from './shape/step-set.ts';
export * from './steps/definition.ts';
export * from './steps/definitions.ts';
export * from './steps/facts.ts';
export * from './steps/handovers.ts';
export { isFixedDefault, memoryKeyFault, memoryNameFault } from './steps/memory.ts';
export * from './steps/responses.ts';
export * from './steps/reviews.ts';
export * from './steps/searches.ts';
export { POSTGRES_TOOL, sqlTemplateOf } from './steps/sql-template.ts';
export { sqlTokensOf } from './steps/sql-tokens.ts';
export * from './steps/timing.ts';
export * from './steps/triggers.ts';
export * from './values/index.ts';
