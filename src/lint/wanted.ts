import { isError, isFault, placesOf, type Finding, type Proposed, type RuleId } from './finding';

/** Which fixes to apply. */
export interface Wanted {
  /** As `--apply` names them. `all` names every finding but the matters of taste. */
  readonly rules?: readonly string[];
  readonly safe?: boolean;
  readonly errors?: boolean;
  /** What the artist has ticked or unticked, which overrules the rest. */
  readonly chosen?: Partial<Record<RuleId, boolean>>;
  /** Given this, a costly fix is applied only if its finding's place is in it. */
  readonly costly?: readonly string[];
}

/** The share of its size that the pet may lose by one fix, unless the artist says. */
const MOST_UNASKED_COST = 0.12;

export const isCostly = ({ cost = 0 }: Proposed): boolean => cost > MOST_UNASKED_COST;

export const isAfforded = ({ costly }: Wanted, finding: Finding, fix: Proposed): boolean =>
  !costly || !isCostly(fix) || costly.includes(placesOf(finding)[0]);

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
