import type { BuildChoices } from '../core/build';
import { present } from '../helpers/lists';
import { readInputs, readPictures, type DiskFile } from '../node/readInputs';

/** As they are typed: files are paths. */
export interface TypedChoices extends Omit<BuildChoices, 'wear' | 'rig'> {
  readonly wear?: readonly string[];
  readonly rig?: string;
}

/** `read` has every file, none of which may be written over. */
export async function readChoices(
  inputs: readonly string[],
  typed: TypedChoices,
): Promise<{ files: DiskFile[]; choices: BuildChoices; read: DiskFile[] }> {
  const [files, wear, rigs] = await Promise.all([
    readInputs(inputs),
    readPictures(typed.wear ?? []),
    readPictures(present([typed.rig])),
  ]);
  return { files, choices: { ...typed, wear, rig: rigs.at(0) }, read: [...files, ...wear, ...rigs] };
}
