import { dirname, join, resolve } from 'node:path';
import { findPets, type FoundPet } from '../import/findPets';
import { surveyFiles, type Entry, type InputFile } from '../import/inputFile';
import { nothingUsable } from '../import/nothingUsable';
import { isProjectEntry } from '../import/projectFile';
import { msg, Problem } from '../messages';
import { isJsonPath, readInputs } from '../node/readInputs';

/** One pet to judge, or the reason that an input has none. */
export interface PetInput {
  readonly input: string;
  readonly open: () => Promise<{ pet: FoundPet; entries: readonly Entry[] }[]>;
}

/** Each input stands alone, except that a picture goes with the manifest that it was listed with. */
function groupByPet(inputs: readonly string[]): string[][] {
  const manifests = inputs.filter(isJsonPath);
  const folder = (path: string): string => dirname(resolve(path));
  const manifestOf = (input: string): string | undefined => {
    if (!/\.(webp|png)$/i.test(input)) return undefined;
    return inputs.length === 2
      ? manifests[0]
      : manifests.find((manifest) => folder(manifest) === folder(input));
  };
  return inputs
    .filter((input) => manifestOf(input) === undefined)
    .map((input) => [input, ...inputs.filter((other) => manifestOf(other) === input)]);
}

async function petsIn(files: readonly InputFile[], input: string): ReturnType<PetInput['open']> {
  const entries = await surveyFiles(files);
  if (entries.some(isProjectEntry)) throw new Problem(msg('cli.isProject', { input }));
  const pets = await findPets(entries);
  if (pets.length > 0) return pets.map((pet) => ({ pet, entries }));
  const pictures = entries.filter((entry) => entry.kind === 'picture');
  if (pictures.length === 0) throw nothingUsable(entries);
  if (pictures.length > 1) throw new Problem(msg('cli.notPet', { input }));
  // A lone picture is judged as a sheet, whatever its size.
  return [{ pet: { label: input, folder: '', manifest: null, sheet: pictures[0] }, entries }];
}

const pathInside = (input: string, path: string): string => join(input, path.split('/').slice(1).join('/'));

/** A gallery's zips are opened one at a time, so that a bad one stops nothing and a hundred take no more memory than one. */
export async function findInputs(inputs: readonly string[]): Promise<PetInput[]> {
  const found: PetInput[] = [];
  for (const group of groupByPet(inputs)) {
    const [input] = group;
    try {
      const files = await readInputs(group);
      const zips = files.filter(
        ({ path }) => /\.zip$/i.test(path) && path.includes('/') && !/\.zip$/i.test(input),
      );
      const unzipped = files.filter((file) => !zips.includes(file));
      const loose = await petsIn(unzipped, input).catch((error: unknown) =>
        zips.length > 0 ? [] : Promise.reject(error as Error),
      );
      const isAlone = loose.length + zips.length === 1;
      found.push(
        ...loose.map((each) => ({
          input: isAlone ? input : pathInside(input, each.pet.label),
          open: () => Promise.resolve([each]),
        })),
        ...zips.map((zip) => ({ input: pathInside(input, zip.path), open: () => petsIn([zip], zip.path) })),
      );
    } catch (error) {
      found.push({ input, open: () => Promise.reject(error as Error) });
    }
  }
  return found;
}
