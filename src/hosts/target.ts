import { inOutfit, OWN_LOOK } from '../atlas/outfits/wear';
import type { Edit, Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import type { JsonObject } from '../helpers/json';
import { present } from '../helpers/lists';
import { smallest } from '../helpers/numbers';
import { say, type Message } from '../messages';
import type { Conversion, Converted } from './conversion';
import type { PackageFacts } from './packageFacts';
import { playedPet, type PlayedPet, type Player } from './player';
import { withoutExtras, withoutOutfits, withoutUnbackedFields } from './wardrobe/conversions';

export const REFUSAL_RULES = [
  'declared-files',
  'details-text',
  'empty-cell',
  'extra-files',
  'file-size',
  'frame-field',
  'gaze-anchor',
  'id-unlike-folder',
  'invalid-fps',
  'invalid-id',
  'invalid-index',
  'loop-or-fallback',
  'manifest-missing',
  'manifest-syntax',
  'opaque-background',
  'package-layout',
  'sheet-format',
  'sheet-path',
  'sheet-size',
  'spare-cell',
  'sprite-version',
  'submission-missing',
] as const;
export type RefusalRule = (typeof REFUSAL_RULES)[number];

export interface Refusal {
  /** The lint rule that this is reported under. */
  readonly rule: RefusalRule;
  readonly reason: Message;
  readonly fault?: TextFault;
}

/** One rule covers all of these, and a target may refuse one but take another. */
export type TextFault = `${'blank' | 'long'} ${TextField}`;
export type TextField = 'id' | 'displayName' | 'description' | 'spritesheetPath';

export interface Requirement {
  (facts: PackageFacts): Refusal | null;
  /** Set on a limit of size, so that export can aim under it. */
  readonly mostSheetBytes?: number;
}

/** Something that a gallery asks about a pet, beyond its name, id and description. */
export interface ListingField {
  readonly name: 'author' | 'authorSlug' | 'license' | 'category' | 'kind' | 'character' | 'canonicalKey';
  /** Blank if it has not been given. */
  readonly read: (project: Project) => string;
  readonly write: (value: string) => Edit;
  /** What the gallery is told, where a blank field is made up for. */
  readonly filedAs?: (project: Project) => string;
  /** The only values that it may have. */
  readonly choices?: readonly string[];
  readonly isRequired?: boolean;
  /** Nothing is saved from Publish until it is given, since any stand-in could be a false claim. */
  readonly isClaim?: boolean;
  /** Left out, it is always asked. */
  readonly isAsked?: (project: Project) => boolean;
}

/** A host or gallery that a pet can be checked against and exported for. */
export interface Target<Id extends string = string> {
  readonly id: Id;
  readonly name: Message;
  readonly requirements: readonly Requirement[];
  readonly conversions?: readonly Conversion[];
  /** Galleries have none. */
  readonly player?: Player;
  /** Only galleries have one. */
  readonly listing?: readonly ListingField[];
  /** Cells that it plays beyond the standard ones. */
  readonly extraCells?: (pet: PlayedPet) => number[];
  /** A v2 sheet's neutral cell is a spare one. */
  readonly wantsNeutralClear?: boolean;
  /** How a pet gets there: by Codex's pets folder, or as this says. */
  readonly install: 'codex' | Message;
  /** The target takes the sheet alone. */
  readonly sheetOnly?: boolean;
  /** The files go in a folder named after the id, in a zip too. */
  readonly inFolder?: boolean;
  /** For a form that is given the whole zip. */
  readonly mostZipBytes?: number;
  /**
   * How it gets what a sheet has no room for: outfits and extra actions as OpenPets' `wardrobe`, or extra actions in
   * a Clawd `theme`. A project or a share keeps them `whole`. Any other target gets neither.
   */
  readonly carries?: 'wardrobe' | 'theme' | 'whole';
  /** JSON files that the target wants beside the usual two, by name. */
  readonly extraFiles?: (project: Project) => Record<string, JsonObject>;
}

export type PlayingTarget<Id extends string = string> = Target<Id> & { readonly player: Player };

export const defineTarget = <const Id extends string>(target: Target<Id>): Target<Id> => target;
export const defineHost = <const Id extends string>(host: PlayingTarget<Id>): PlayingTarget<Id> => host;

export const mostSheetBytes = ({ requirements }: Target): number =>
  smallest(requirements.map((each) => each.mostSheetBytes ?? Infinity));

export function refusalsOf(target: Target, facts: PackageFacts): Refusal[] {
  const refusals = present(target.requirements.map((requirement) => requirement(facts)));
  return [...new Map(refusals.map((refusal) => [say(refusal.reason), refusal])).values()];
}

export const takesOutfits = ({ carries }: Target): boolean => carries === 'wardrobe' || carries === 'whole';

/** The pet comes out with its own look on. */
export function convertFor(target: Target, project: Project): Converted {
  const { carries, conversions = [] } = target;
  return present([
    withoutUnbackedFields,
    !takesOutfits(target) && withoutOutfits,
    !carries && withoutExtras,
    ...conversions,
  ]).reduce<Converted>(
    (sofar, conversion) => {
      const step = conversion(sofar.project);
      return step ? { project: step.project, losses: [...sofar.losses, ...step.losses] } : sofar;
    },
    { project: inOutfit(OWN_LOOK)(project), losses: [] },
  );
}

/** The pet as the target gets it, once it is converted. */
export function playedBy(target: Target, project: Project, cells: RenderedCells): PlayedPet {
  const converted = convertFor(target, project).project;
  return playedPet(
    converted,
    converted.cells.map((frame, cell) => (frame ? cells[cell] : null)),
  );
}
