import { isError, isFault, type Finding, type Proposed, type RuleId } from './finding';

/** Which fixes to apply. */
export interface Wanted {
  /** As `--apply` names them. `all` names every finding but the matters of taste. */
  readonly rules?: readonly string[];
  readonly safe?: boolean;
  readonly errors?: boolean;
  /** What the artist has ticked or unticked, which overrules the rest. */
  readonly chosen?: Partial<Record<RuleId, boolean>>;
}

export const isWanted = (
  { rules = [], safe, errors, chosen }: Wanted,
  finding: Finding,
  fix: Proposed,
): boolean =>
  chosen?.[finding.rule] ??
  (rules.includes(finding.rule) ||
    (rules.includes('all') && isFault(finding)) ||
    (!!safe && fix.safe) ||
    (!!errors && isError(finding)));
