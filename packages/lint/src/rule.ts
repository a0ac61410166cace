import type { LintContext } from './context.ts';
import type { Finding, RuleName } from './problem.ts';
import type { ConditionSite, FlowLocation, ReadingSite } from './reading/sites.ts';

/** A rule looks at whichever of these it needs. */
export interface LintRule {
  name: RuleName;
  inFlow?(context: LintContext): Iterable<Finding>;
  /** A condition by itself. The result is kept for as long as its step or connection is unchanged. */
  inCondition?(site: ConditionSite): Finding[];
  /** A template by itself, kept likewise. */
  inTemplate?(site: FlowLocation, template: string): Finding[];
  /** Each value check that parses, and each template. */
  inReading?(site: ReadingSite, context: LintContext): Finding[];
}
