import type { RefusalRule } from '../hosts/target';
import type { Report } from './rule';
import type { RULES } from './rules';

export type RuleId = (typeof RULES)[number]['id'] | RefusalRule;

export interface Finding extends Report {
  readonly rule: RuleId;
  readonly cells: readonly number[];
}

export const isError = (finding: Pick<Finding, 'severity'>): boolean => finding.severity === 'error';
