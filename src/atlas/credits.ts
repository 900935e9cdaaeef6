// A credit belongs to the art that it is for, so the manifest names a pet for just as long as some of its art ships.
import { isEqual, omit, partition, uniqWith } from 'es-toolkit';
import { isJsonList, isJsonObject, type Json, type JsonObject } from '../helpers/json';
import { present } from '../helpers/lists';
import { patchesOf, shownFrames, type Edit, type Frame, type Project, type Take } from './project';
import { takeOf } from './takes';

const listIn = (value: Json | undefined): readonly Json[] => (isJsonList(value) ? value : present([value]));

export const creditsOfFrame = (project: Project, { take, art }: Frame): Json[] =>
  [takeOf(project, take), ...patchesOf(art)].flatMap((holder) => holder?.credits ?? []);

/** The manifest's `credits`. Any that name no pet stay as they were written. */
export function creditsField(project: Project): JsonObject {
  const inOutfits = (project.outfits ?? []).flatMap(({ art }) => art?.cells ?? []);
  const ofArt = present([...shownFrames(project), ...inOutfits]).flatMap((frame) =>
    creditsOfFrame(project, frame),
  );
  return ofArt.length > 0
    ? { credits: uniqWith([...listIn(project.otherFields.credits), ...ofArt], isEqual) }
    : {};
}

export function withCredits(take: Take, more: readonly Json[]): Take {
  return { ...take, credits: uniqWith([...more, ...(take.credits ?? [])], isEqual) };
}

/** What another pet owes this one for its art. */
export function creditsTo({ details, otherFields }: Project): Json[] {
  const { author, license = otherFields.licence, sourceUrl } = otherFields;
  const given = Object.entries({ pet: details.displayName, author, license, sourceUrl });
  return [
    Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    ...listIn(otherFields.credits),
  ];
}

/** A manifest does not say which art each credited pet gave, so those that no take has yet go on every take. */
export function withCreditsOnArt(pet: Project): Project {
  const { takes, otherFields } = pet;
  const [toPets, others] = partition(
    listIn(otherFields.credits),
    (each) => isJsonObject(each) && 'pet' in each,
  );
  if (toPets.length === 0 || takes.length === 0) return pet;
  const unheld = toPets.filter(
    (each) => !takes.some(({ credits }) => credits?.some((held) => isEqual(held, each))),
  );
  return {
    ...pet,
    takes: unheld.length > 0 ? takes.map((take) => withCredits(take, unheld)) : takes,
    otherFields: others.length > 0 ? { ...otherFields, credits: others } : omit(otherFields, ['credits']),
  };
}

/** For a project whose `otherFields` the artist has just rewritten, from a manifest that showed `shown`. */
export function takeUpCredits(shown: Json | undefined): Edit {
  return (project) => {
    const isStruckOut = (credit: Json): boolean =>
      listIn(shown).some((each) => isEqual(each, credit)) &&
      !listIn(project.otherFields.credits).some((each) => isEqual(each, credit));
    const takes = project.takes.map((take) =>
      take.credits?.some(isStruckOut)
        ? { ...take, credits: take.credits.filter((each) => !isStruckOut(each)) }
        : take,
    );
    return withCreditsOnArt({ ...project, takes });
  };
}
