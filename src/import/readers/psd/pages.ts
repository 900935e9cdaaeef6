// Which of a PSD's layers are frames, and which are parts of one drawing.
import type { Layer as PsdLayer } from 'ag-psd';
import { present, splitIntoRuns } from '../../../helpers/lists';
import { greatest, smallest } from '../../../helpers/numbers';
import { perObject } from '../../../helpers/perObject';
import { countFilled, type Pixels } from '../../../pixels/pixels';
import { actionNamed, guessIn } from '../../frameNames';
import type { Tag } from '../clip';
import { isLinesName, isShadingName } from '../partNames';
import { isHiddenFrame, type Evidence } from './hiddenLayers';

export const BACKDROP_NAME = /^(background|bg|paper|背景)$/i;
const DRAFT_NAME = /^(sketch|rough|draft|ref(erence)?|草稿|草图|参考|下書き|ラフ)[\d _-]*$/i;
/** A layer with less than this share of the opacity of the one under it is a wash over that one. */
const MOST_WASH = 0.7;
/** Of the largest. Layers smaller than this are parts of a picture, such as its eyes, rather than frames. */
const LEAST_FRAME_SHARE = 0.4;

/** A layer, and those above it that only shade it. */
type Drawing = readonly PsdLayer[];

const leavesOf = (layer: PsdLayer): PsdLayer[] =>
  layer.children?.filter(({ hidden }) => !hidden).flatMap(leavesOf) ?? [layer];

export const coverOf = perObject((layer: PsdLayer): number =>
  greatest(leavesOf(layer).map(({ imageData }) => (imageData ? countFilled(imageData as Pixels) : 0))),
);

function modeOf({ blendMode = 'normal', children }: PsdLayer): string {
  if (blendMode !== 'pass through') return blendMode;
  // A group of nothing but shading is shading.
  const modes = children?.map(modeOf) ?? [];
  return modes.includes('normal') ? 'normal' : (modes.at(0) ?? 'normal');
}

/** Its name, without the number that it has in a series. */
const seriesOf = ({ name = '' }: PsdLayer): string => name.replace(/[\d _-]*$/, '');

/** Where one of its series shows, it is a frame of a rough animation instead. */
const isHiddenDraft = (layer: PsdLayer, among: readonly PsdLayer[]): boolean =>
  DRAFT_NAME.test(layer.name ?? '') &&
  among.every((other) => other.hidden || seriesOf(other) !== seriesOf(layer));

/** What is clipped to a layer goes with it. */
const withoutBases = (layers: readonly PsdLayer[], isLeftOut: (base: PsdLayer) => boolean): PsdLayer[] =>
  splitIntoRuns(layers, ({ clipping }) => !!clipping)
    .filter(([base]) => !isLeftOut(base))
    .flat();

export const withoutBackdrop = (layers: readonly PsdLayer[]): PsdLayer[] =>
  withoutBases(layers, ({ name = '' }) => BACKDROP_NAME.test(name));

function isPartOf(layer: PsdLayer, [base]: Drawing): boolean {
  const isBlended = modeOf(layer) !== 'normal' && modeOf(layer) !== modeOf(base);
  const { name = '' } = layer;
  const isNamedPart = (isLinesName(name) || isShadingName(name)) && seriesOf(layer) !== seriesOf(base);
  // A frame may have been left faint, as an onion skin, before it was hidden.
  const isFaintFrame = !!layer.hidden && seriesOf(layer) === seriesOf(base);
  const isWash = (layer.opacity ?? 1) < MOST_WASH * (base.opacity ?? 1) && !isFaintFrame;
  return !!layer.clipping || !!layer.adjustment || isWash || isBlended || isNamedPart;
}

function drawingsIn(layers: readonly PsdLayer[], evidence: Evidence): Drawing[] {
  const drawings = splitIntoRuns(
    withoutBases(layers, (layer) => isHiddenDraft(layer, layers)),
    isPartOf,
  );
  const bases = drawings.map(([base]) => base);
  const isDiscarded = (base: PsdLayer): boolean => !!base.hidden && !isHiddenFrame(base, bases, evidence);
  const kept = drawings.flatMap((drawing) =>
    isDiscarded(drawing[0]) ? withoutBases(drawing, ({ hidden }) => !!hidden) : drawing,
  );
  return splitIntoRuns(kept, isPartOf);
}

/** Shading that lies over all of the frames, and is clipped to none, is meant for each. */
function sharingTopShade(drawings: Drawing[]): Drawing[] {
  const [under, [base, ...over] = []] = [drawings.slice(0, -1), drawings.at(-1)];
  const isShared =
    under.every(({ length }) => length === 1) &&
    over.every((layer) => !layer.clipping && (!!layer.adjustment || modeOf(layer) !== 'normal'));
  return isShared && over.length > 0 ? [...under.flat(), base].map((frame) => [frame, ...over]) : drawings;
}

/** A frame that was put out of the way had its parts hidden with it. In a frame that shows, a hidden part is not wanted. */
const shown = (drawing: Drawing): Drawing =>
  drawing[0].hidden && drawing.every(({ hidden }) => hidden)
    ? drawing.map((layer) => ({ ...layer, hidden: false }))
    : [{ ...drawing[0], hidden: false }, ...drawing.slice(1)];

function areFrames(drawings: readonly Drawing[]): boolean {
  const covers = drawings.map(([base]) => coverOf(base));
  return drawings.length > 1 && smallest(covers) >= LEAST_FRAME_SHARE * greatest(covers);
}

/**
 * Drawings of like size are frames, from the bottom up. A group of such frames that is named after an
 * action is a tag. Otherwise there is one page, of all that is visible, or none if only a backdrop is.
 */
export function pagesIn(layers: readonly PsdLayer[], isTimed = false): { pages: Drawing[]; tags: Tag[] } {
  const art = withoutBackdrop(layers);
  const drawings = sharingTopShade(
    drawingsIn(art, { isTimed, isInAction: false }).filter((drawing) =>
      drawing.some((layer) => coverOf(layer) > 0),
    ),
  );
  const framesInTag = ([{ name = '', children }, ...over]: Drawing): Drawing[] | undefined => {
    const inside =
      children && (actionNamed(name) ?? guessIn(name))
        ? drawingsIn(children, { isTimed, isInAction: true })
        : [];
    return areFrames(inside) || inside.length === 1 ? inside.map((frame) => [...frame, ...over]) : undefined;
  };
  const tagged = drawings.map(framesInTag);
  if (!tagged.some(Boolean) && !areFrames(drawings))
    return { pages: drawings.length > 0 ? [art] : [], tags: [] };

  const frames = drawings.flatMap((drawing, at) => tagged[at] ?? [drawing]);
  const tags = tagged.map(
    (inside, at) =>
      inside && { name: drawings[at][0].name ?? '', pages: inside.map((frame) => frames.indexOf(frame)) },
  );
  return {
    pages: frames.map(shown),
    tags: present(tags),
  };
}

/** Whether some hidden layer has art that none of the pages shows. A hidden backdrop is no loss. */
export function hidesArt(
  layers: readonly PsdLayer[],
  pages: readonly Drawing[],
  usedNames: readonly string[] = [],
): boolean {
  const drawn = new Set(
    pages.flatMap((page) => leavesOf({ children: [...page] })).map(({ imageData }) => imageData),
  );
  const isUnshown = (layer: PsdLayer, isHidden: boolean): boolean =>
    layer.children?.some(
      (child) => !usedNames.includes(child.name ?? '') && isUnshown(child, isHidden || !!child.hidden),
    ) ??
    (isHidden && !drawn.has(layer.imageData) && !BACKDROP_NAME.test(layer.name ?? '') && coverOf(layer) > 0);
  return isUnshown({ children: [...layers] }, false);
}
