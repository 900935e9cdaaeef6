// Edits that add, name and remove outfits.
import { isEqual, mapKeys, mapValues, omit, partition, pick, pickBy, range } from 'es-toolkit';
import { present, unlike } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { msg, Problem } from '../../messages';
import { creditsTo, withCredits } from '../credits';
import { mapFrames } from '../edits/cells';
import { inFit } from '../fit';
import { cellCount, MOST_OUTFITS } from '../grid';
import { BLANK_PROJECT, inOrder, type Edit, type Outfit, type Project, type Style } from '../project';
import { nextLayerId } from '../style/layers';
import { withoutUnusedRegions } from '../style/regions';
import { borrow, lend } from '../takes';
import {
  artOf,
  inOutfit,
  lookWornBy,
  mapFrameStyles,
  outfitKeysOf,
  outfitOf,
  OWN_LOOK,
  wornOf,
} from './wear';

export const nextOutfitKey = (project: Project): number => greatest(outfitKeysOf(project)) + 1;

/** It is not put on. */
export function addOutfit(outfit: Omit<Outfit, 'key'>): Edit {
  return (project) => {
    const { outfits = [] } = project;
    if (outfits.length >= MOST_OUTFITS)
      throw new Problem(msg('outfit.tooMany', { name: outfit.name, most: MOST_OUTFITS }));
    const name = outfit.id
      ? outfit.name
      : unlike(
          outfit.name,
          outfits.map((each) => each.name),
          (number) => `${outfit.name} ${number}`,
        );
    return { ...project, outfits: [...outfits, { ...outfit, name, key: nextOutfitKey(project) }] };
  };
}

/** Gives what the pet wears ids of its own, so that moving or removing it leaves the outfit that it was copied from alone. */
const withOwnLayers: Edit = (project) => {
  const ids = new Map(project.layers?.map(({ id }, at) => [id, nextLayerId(project) + at]));
  if (ids.size === 0) return project;
  const renamed = <Value>(byId: Readonly<Record<string, Value>> = {}): Record<string, Value> =>
    mapKeys(pickBy(byId, (_, id) => ids.has(Number(id))) as Record<string, Value>, (_, id) =>
      String(ids.get(Number(id))),
    );
  const inStyle = (style: Style = {}): Style =>
    withField(withField(style, 'wears', renamed(style.wears)), 'wearsAs', renamed(style.wearsAs));
  const layers = project.layers?.map((layer) =>
    withField({ ...layer, id: ids.get(layer.id) as number }, 'sideOf', ids.get(layer.sideOf ?? -1)),
  );
  const rowStyles = mapValues(project.rowStyles ?? {}, (style) => inStyle(style));
  const dressed = withField(
    withField({ ...project, layers }, 'style', inStyle(project.style)),
    'rowStyles',
    rowStyles,
  );
  const repinned = mapFrames((frame) =>
    frame.pins
      ? withField(
          { ...frame, pins: { ...frame.pins, ...renamed(frame.pins) } },
          'style',
          inStyle(frame.style),
        )
      : frame,
  )(dressed);
  // Other outfits' own frames are not this one's, nor is the tray if it was drawn.
  const isDrawn = !!outfitOf(project, wornOf(project))?.art;
  return { ...repinned, ...pick(project, isDrawn ? ['outfits', 'tray', 'shelf'] : ['outfits']) };
};

/** Adds a copy of the outfit `from`, and puts it on. */
export function copyOutfit(from: number, naming: Pick<Outfit, 'name' | 'id'>): Edit {
  return (before) => {
    const [key, model] = [nextOutfitKey(before), inOutfit(from)(before)];
    const isDrawn = !!outfitOf(before, from)?.art;
    return inOrder(
      inOutfit(OWN_LOOK),
      addOutfit({ ...naming, look: lookWornBy(model), ...(isDrawn && { art: artOf(model) }) }),
      isDrawn ? inOrder() : mapFrameStyles((styles) => ({ ...styles, [key]: styles[from] })),
      inOutfit(key),
      withOwnLayers,
      (project) => ({ schedule: [], ...project }),
    )(before);
  };
}

/** Adds another pet's sheet as an outfit, and puts it on. Its style, if it has any, is left behind. */
export function addDrawnOutfit(name: string, pet: Project): Edit {
  const cells = range(cellCount(2)).filter((cell) => pet.cells[cell]);
  const frames = present(cells.map((cell) => pet.cells[cell])).map((frame) =>
    omit(inFit(frame, pet.fit), ['style']),
  );
  // A bare sheet names nobody, and is most likely the artist's own.
  const credits = creditsTo(pet).filter((credit) => !isEqual(credit, { pet: pet.details.displayName }));
  const takes = lend(pet, frames).takes.map((take) =>
    credits.length > 0 ? withCredits(take, credits) : take,
  );
  return borrow({ frames, takes }, (borrowed) => (project) => {
    const art = {
      ...artOf(BLANK_PROJECT),
      layout: pet.layout,
      cells: BLANK_PROJECT.cells.map((_, cell) => borrowed[cells.indexOf(cell)] ?? null),
    };
    return inOrder(
      addOutfit({ name, look: { fittedTo: '' }, art }),
      inOutfit(nextOutfitKey(project)),
    )({ schedule: [], ...project });
  });
}

export const renameOutfit =
  (key: number, name: string): Edit =>
  (project) =>
    withField(
      project,
      'outfits',
      project.outfits?.map((outfit) => (outfit.key === key ? { ...outfit, name } : outfit)),
    );

/** With the rules that name them, and all that frames kept for them. */
export function removeOutfits(keys: readonly number[]): Edit {
  return (before) => {
    const project = inOutfit(OWN_LOOK)(before);
    const [gone, kept] = partition(project.outfits ?? [], ({ key }) => keys.includes(key));
    const layerIds = gone.flatMap(({ look }) => look.layers ?? []).map(({ id }) => `${id}`);
    const rest =
      kept.length > 0
        ? {
            ...project,
            outfits: kept,
            schedule: project.schedule?.filter(({ outfit }) => !keys.includes(outfit)),
          }
        : omit(project, ['outfits', 'schedule', 'wardrobeFields']);
    return inOrder(
      mapFrameStyles((styles) => omit(styles, keys.map(String))),
      mapFrames((frame) =>
        layerIds.some((id) => frame.pins?.[id])
          ? withField(frame, 'pins', omit(frame.pins ?? {}, layerIds))
          : frame,
      ),
      withoutUnusedRegions,
      inOutfit(keys.includes(wornOf(before)) ? OWN_LOOK : wornOf(before)),
    )(rest);
  };
}
