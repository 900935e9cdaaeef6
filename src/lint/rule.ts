import type { Background, Edit, Frame, Project, Stored } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import type { PackageFacts } from '../hosts/packageFacts';
import type { Target, TextFault } from '../hosts/target';
import type { Message } from '../messages';
import type { Animated } from '../motion/puppet/openCells';
import type { Pixels, Point } from '../pixels/pixels';
import type { Run } from '../pixels/regions';

const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The worst is first. */
export const rankOf = (severity: Severity): number => SEVERITIES.indexOf(severity);

/** What is being judged: a pet as it is on disk, or as it is about to be written. */
export interface Subject {
  readonly project: Project;
  /** The art without its style or fit, so that a hat is no change of size. Empty when the sheet is missing or off the grid. */
  readonly cells: RenderedCells;
  /** The same cells as they ship. */
  readonly styled: RenderedCells;
  readonly facts: PackageFacts;
  /** Clear pixels that hold colour. Only a sheet on disk can have any. */
  readonly hiddenColourPx?: number;
}

/** Enough to judge the art by. */
export type Drawn = Pick<Subject, 'project' | 'cells'>;

/** For a fix that makes new pixels. */
export interface FixTools {
  readonly makeUp: (project: Project, rows: readonly Animated[]) => Promise<Project>;
  /** Before any retouching. */
  readonly pixelsOf: (frame: Frame) => Promise<Pixels>;
  readonly withoutBackground: (pixels: Pixels, background: Background) => Promise<Pixels>;
  readonly store: (pixels: Pixels, corner: Point) => Promise<Stored>;
}

export interface Fix {
  readonly label: Message;
  /** A safe fix loses nothing that the artist meant. */
  readonly safe: boolean;
  readonly edit: Edit;
  /** What follows the edit, and takes time. It is left to the proof, whose fix has it done. */
  readonly goesOn?: (project: Project, tools: FixTools) => Promise<Project>;
  /** It does no more than this to frames, so another fix may bring it along. */
  readonly placement?: 'moves' | 'scales';
  /** Once it is proved: the share of its size that the whole pet loses by it. */
  readonly cost?: number;
  /** It is worth more of the pet's size than other fixes, should it need room. */
  readonly mendsSize?: boolean;
}

export interface Mark {
  readonly cell: number;
  /** Before the pet's fit, unless `isAsShipped`. */
  readonly runs: readonly Run[];
  readonly isAsShipped?: boolean;
}

export interface Report {
  readonly severity: Severity;
  readonly message: Message;
  readonly cells?: readonly number[];
  /** Left out, it stands for any refusal under its rule. */
  readonly fault?: TextFault;
  /** The pixels at fault, in each cell's own coordinates. */
  readonly marks?: readonly Mark[];
  /** The art is too near its cell's edges, or beyond them. */
  readonly needsRoom?: boolean;
  /** What might mend it, best first. None is offered until it is proved: see prove.ts. */
  readonly fixes?: readonly Fix[];
}

interface Rule<Id extends string> {
  /** Also names its file, and its page in docs/rules. */
  readonly id: Id;
  /** What the artist can do when no fix works, if the message does not say. */
  readonly byHand?: Message;
  readonly check: (subject: Subject, target: Target) => Report[];
}

export const defineRule = <const Id extends string>(rule: Rule<Id>): Rule<Id> => rule;
