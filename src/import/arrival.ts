import type { Kit, Project } from '../atlas/project';
import type { JsonObject } from '../helpers/json';
import type { Cargo } from './cargo';
import type { ParsedManifest } from './manifest/parseManifest';
import type { Note } from './note';
import type { ReadTakes } from './readTakes';

/** A project file, or a finished pet. */
interface WholePet {
  readonly kind: 'pet';
  /** Its format has no place for some actions, so they are to be made up as for loose art. */
  readonly lacksRows?: boolean;
  readonly project: Project;
  readonly notes: readonly Note[];
}

export interface LooseArt extends Omit<ReadTakes, 'cargo'> {
  readonly kind: 'art';
  readonly manifest: ParsedManifest | null;
  /** What the artist calls it, if the files say. */
  readonly inputName: string;
  /** A manifest's fields, as far as a working folder tells them. */
  readonly fields?: JsonObject;
  /** The kit that it is the results of. */
  readonly kit?: Kit;
  readonly leftOut: readonly Note[];
}

/** A manifest that was dropped by itself. */
export interface LoneManifest {
  readonly kind: 'manifest';
  readonly file: string;
  readonly manifest: ParsedManifest;
  readonly notes: readonly Note[];
}

/** What was dropped. */
export type Arrival = WholePet | LooseArt | LoneManifest;

export interface Read {
  readonly arrival: Arrival;
  readonly cargo: Cargo;
}
