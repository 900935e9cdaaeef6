// The manifest's `wardrobe` and `activities`.
import { roleOf } from '../atlas/extraRoles';
import { OWN_LOOK } from '../atlas/outfits/wear';
import { toPortableId } from '../atlas/portableId';
import type { Extra, Outfit, Project } from '../atlas/project';
import type { JsonObject } from '../helpers/json';
import { present, unlike } from '../helpers/lists';
import { MOST, OWN_LOOK_ID, RESERVED_OUTFIT_IDS, WARDROBE_ID } from '../hosts/wardrobe/limits';
import type { Strip } from '../hosts/wardrobe/strip';

/** An id for each: its own if OpenPets takes that, and else one from its name. */
export function idsOf(
  named: readonly Pick<Extra, 'id' | 'name'>[],
  kind: string,
  reserved: readonly string[] = [],
): string[] {
  const own = named.map(({ id }, at) =>
    id && WARDROBE_ID.test(id) && !reserved.includes(id) && named.findIndex((other) => other.id === id) === at
      ? id
      : undefined,
  );
  const taken = [...reserved, ...present(own)];
  return named.map(({ name }, at) => {
    const stem = toPortableId(name, `${kind}-${at + 1}`).slice(0, MOST.idLength);
    const id = own[at] ?? unlike(stem, taken, (number) => `${stem.slice(0, MOST.idLength - 3)}-${number}`);
    taken.push(id);
    return id;
  });
}

export const outfitIdsOf = ({ outfits = [] }: Project): string[] =>
  idsOf(outfits, 'outfit', RESERVED_OUTFIT_IDS);

export interface PackedOutfit {
  readonly outfit: Outfit;
  readonly id: string;
  readonly path: string;
}

export interface PackedStrip extends Strip {
  readonly outfitId: string;
  readonly path: string;
}

const displayNameOf = ({ name }: { name: string }, id: string): string => name.trim() || id;

export function wardrobeField(
  { schedule, wardrobeFields }: Project,
  packed: readonly PackedOutfit[],
): JsonObject {
  const idOf = (key: number): string | undefined =>
    key === OWN_LOOK ? OWN_LOOK_ID : packed.find(({ outfit }) => outfit.key === key)?.id;
  const outfits = packed.map(({ outfit, id, path }) => ({
    id,
    displayName: displayNameOf(outfit, id),
    spritesheetPath: path,
    ...outfit.otherFields,
  }));
  const rules = schedule?.flatMap(({ outfit, when, otherFields, ...rest }) =>
    present([idOf(outfit)]).map((id) => ({ outfit: id, when, ...rest, ...otherFields })),
  );
  return packed.length > 0
    ? { wardrobe: { outfits, ...(rules && { schedule: rules }), ...wardrobeFields } }
    : {};
}

export function activityEntry(extra: Extra, id: string, strips: readonly PackedStrip[]): JsonObject {
  const [first, ...outfitVariants] = strips.map(({ outfitId, path, cells, fps, holds }) => ({
    outfitId,
    spritesheetPath: path,
    frameCount: cells.length,
    fps,
    ...(holds && { holds }),
  }));
  // A role that its name gives anyway is no news.
  const playsAs = roleOf(extra) !== roleOf({ name: extra.name }) && roleOf(extra);
  return {
    id,
    displayName: displayNameOf(extra, id),
    ...first,
    ...(outfitVariants.length > 0 && { outfitVariants }),
    ...(playsAs && { playsAs }),
    ...extra.otherFields,
  };
}

const isCalled =
  (given: string, ids: readonly string[]) =>
  ({ name }: { name: string }, at: number): boolean =>
    [ids[at], name.toLowerCase()].includes(given.trim().toLowerCase());

/** By its name, or the id that it is exported under. */
export const outfitCalled = (project: Project, given: string): Outfit | undefined =>
  project.outfits?.find(isCalled(given, outfitIdsOf(project)));

export const extraCalled = ({ extras = [] }: Project, given: string): Extra | undefined =>
  extras.find(isCalled(given, idsOf(extras, 'activity')));
