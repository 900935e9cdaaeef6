import { rowOf } from '../atlas/grid';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import type { RefusalRule } from '../hosts/target';
import type { Message } from '../messages';
import type { Fix, FixTools, Report } from './rule';
import type { RULES } from './rules';

export type RuleId = (typeof RULES)[number]['id'] | RefusalRule;

/** As much of a fix as can be said before it is proved. */
export type Proposed = Pick<Fix, 'label' | 'safe' | 'cost'>;

export interface Finding<Mend extends Proposed = Proposed> extends Omit<Report, 'fixes'> {
  readonly fixes?: readonly Mend[];
  readonly rule: RuleId;
  readonly cells: readonly number[];
  readonly byHand?: Message;
}

export interface Linted<Mend extends Proposed = Proposed> {
  readonly findings: readonly Finding<Mend>[];
  /** These are as true as the others, but the artist has waved them away. */
  readonly dismissed: readonly Finding<Mend>[];
}

/** Findings, with the project that they are true of and its pixels. Their fixes fit no other. */
export interface Judged<Mend extends Proposed = Proposed> extends Linted<Mend> {
  readonly project: Project;
  readonly cells: RenderedCells;
}

export interface Judge {
  (project: Project): Promise<Judged<Fix>>;
  readonly tools: FixTools;
}

export const isError = (finding: Pick<Finding, 'severity'>): boolean => finding.severity === 'error';

/** A note is a matter of taste, so its fix is applied only when it is asked for by name. */
export const isFault = (finding: Pick<Finding, 'severity'>): boolean => finding.severity !== 'note';

/** Equal for two findings that say the same of the same cells. */
export const identityOf = ({ rule, cells, message }: Finding): string =>
  JSON.stringify([rule, cells, message]);

/** Its rule with the row of each cell, or else with what it says. These outlast a change of degree or of order. */
export const placesOf = ({ rule, cells, message }: Finding): string[] =>
  cells.length > 0 ? cells.map((cell) => `${rule} ${rowOf(cell)}`) : [`${rule} ${message.key}`];
