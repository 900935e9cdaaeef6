import type { RenderedCells } from '../atlas/compositor';
import type { Edit, Project } from '../atlas/project';
import type { PackageFacts } from '../hosts/packageFacts';
import type { Target } from '../hosts/target';
import type { Message } from '../messages';
import type { Run } from '../pixels/regions';

export type Severity = 'error' | 'warning' | 'note';

/** What is being judged: a pet as it is on disk, or as it is about to be written. */
export interface Subject {
  readonly project: Project;
  /** Empty when the sheet is missing or off the grid. */
  readonly cells: RenderedCells;
  readonly facts: PackageFacts;
  /** Clear pixels that hold colour. Only a sheet on disk can have any. */
  readonly hiddenColourPx?: number;
}

export interface Fix {
  readonly label: Message;
  /** A safe fix loses nothing that the artist meant. */
  readonly safe: boolean;
  readonly edit: Edit;
}

export interface Mark {
  readonly cell: number;
  readonly runs: readonly Run[];
}

export interface Report {
  readonly severity: Severity;
  readonly message: Message;
  readonly cells?: readonly number[];
  /** The pixels at fault, in each cell's own coordinates. */
  readonly marks?: readonly Mark[];
  readonly fix?: Fix;
}

interface Rule<Id extends string> {
  /** Also names its file, and its page in docs/rules. */
  readonly id: Id;
  readonly check: (subject: Subject, target: Target) => Report[];
}

export const defineRule = <const Id extends string>(rule: Rule<Id>): Rule<Id> => rule;
