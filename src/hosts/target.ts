import type { Action } from '../atlas/actions';
import type { JsonObject } from '../atlas/json';
import type { Project } from '../atlas/project';
import type { Step } from '../atlas/timing';
import { say, type Message } from '../messages';
import { present } from '../pixels/lists';
import type { PackageFacts } from './packageFacts';

export interface Refusal {
  /** The lint rule that this is reported under. */
  readonly rule: string;
  readonly reason: Message;
}

export type Requirement = (facts: PackageFacts) => Refusal | null;

export interface Converted {
  readonly project: Project;
  readonly losses: readonly Message[];
}

/** Returns null when the project needs no change. */
export type Conversion = (project: Project) => Converted | null;

/** A host or gallery that a pet can be checked against and exported for. */
export interface Target {
  readonly id: string;
  readonly name: Message;
  readonly requirements: readonly Requirement[];
  readonly conversions?: readonly Conversion[];
  /** One cycle of an action, for a host that does not play `animations` as written. */
  readonly cycleOf?: (action: Action, project: Project) => Step[];
  /** The target takes the sheet alone. */
  readonly sheetOnly?: boolean;
  /** The files go in a folder named after the id, in a zip too. */
  readonly inFolder?: boolean;
  /** JSON files that the target wants beside the usual two, by name. */
  readonly extraFiles?: (project: Project) => Record<string, JsonObject>;
}

export function refusalsOf(target: Target, facts: PackageFacts): Refusal[] {
  const refusals = present(target.requirements.map((requirement) => requirement(facts)));
  return [...new Map(refusals.map((refusal) => [say(refusal.reason), refusal])).values()];
}

export function convertFor(target: Target, project: Project): Converted {
  return (target.conversions ?? []).reduce<Converted>(
    (sofar, conversion) => {
      const step = conversion(sofar.project);
      return step ? { project: step.project, losses: [...sofar.losses, ...step.losses] } : sofar;
    },
    { project, losses: [] },
  );
}
