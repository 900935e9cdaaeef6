// Putting an outfit on exchanges its look for the pet's own. Every tool, rule and encoder then works on it unawares.
import { isUndefined, omit, omitBy, pick } from 'es-toolkit';
import { checksum } from '../../helpers/checksum';
import { withField } from '../../helpers/withField';
import { msg, type Message } from '../../messages';
import { mapFrames, setLayout } from '../edits/cells';
import { withRoomForExtras } from '../edits/extras';
import { fitOf } from '../fit';
import { cellCount } from '../grid';
import { keyOf, type Edit, type Outfit, type Project, type Style } from '../project';
import { asGiven } from '../rows';

/** The key of the pet's own look. */
export const OWN_LOOK = 0;

const LOOK_FIELDS = ['style', 'rowStyles', 'layers', 'fit'] as const;
const ART_FIELDS = ['layout', 'cells', 'parkedNeutral', 'mirroredRun', 'pixelGrid', 'extraTracks'] as const;

export const outfitOf = ({ outfits }: Project, key: number): Outfit | undefined =>
  outfits?.find((outfit) => outfit.key === key);

export const wornOf = ({ worn }: Project): number => worn ?? OWN_LOOK;

/** The pet's own look first. */
export const outfitKeysOf = ({ outfits = [] }: Project): number[] => [
  OWN_LOOK,
  ...outfits.map(({ key }) => key),
];

export function outfitName(project: Project, key: number): Message {
  const outfit = outfitOf(project, key);
  return outfit ? asGiven(outfit.name) : msg('outfit.own');
}

export const artOf = (project: Project): NonNullable<Outfit['art']> => pick(project, ART_FIELDS);

/** Of how frames lie. It holds no hash, as a project file renames those. */
const outlineOfCells = (cells: Project['cells']): unknown[] =>
  cells.flatMap((frame, cell) =>
    frame
      ? [
          [
            cell,
            frame.art.crop,
            frame.art.touches?.length,
            frame.placement,
            frame.pose?.stance,
            frame.matches,
          ],
        ]
      : [],
  );

const markOfFrames = ({ layout, cells, pixelGrid, fillsCell, baselineY }: Project): string =>
  checksum(keyOf([layout, outlineOfCells(cells), pixelGrid?.pitch, fillsCell, baselineY]));

export const markOfSheet = ({ layout, cells }: Pick<Project, 'layout' | 'cells'>): string =>
  checksum(keyOf([layout, outlineOfCells(cells.slice(0, cellCount(layout)))]));

/** The look that the pet has on, as an outfit keeps it. */
export const lookWornBy = (project: Project): Outfit['look'] => ({
  ...pick(project, LOOK_FIELDS),
  fittedTo: project.isFitDue ? '' : markOfFrames(project),
});

/** Changes each frame's styles, which are given by the keys that they are kept under. The worn one is under `OWN_LOOK`. */
export function mapFrameStyles(
  change: (styles: Record<string, Style | undefined>) => Record<string, Style | undefined>,
): Edit {
  return mapFrames((frame) => {
    if (!frame.style && !frame.outfitStyles) return frame;
    const { [OWN_LOOK]: style, ...kept } = change({ ...frame.outfitStyles, [OWN_LOOK]: frame.style });
    return withField(
      withField(frame, 'style', style),
      'outfitStyles',
      omitBy(kept, isUndefined) as Record<string, Style>,
    );
  });
}

/** Doing it twice changes nothing. */
function exchanged(project: Project, key: number): Project {
  const outfit = outfitOf(project, key);
  if (!outfit) return project;
  const { fittedTo, ...look } = outfit.look;
  const takenOff = { ...outfit, look: lookWornBy(project), ...(outfit.art && { art: artOf(project) }) };
  const changed: Project = {
    ...omit(project, [...LOOK_FIELDS, 'isFitDue']),
    ...look,
    outfits: project.outfits?.map((each) => (each === outfit ? takenOff : each)),
  };
  const dressed = outfit.art
    ? setLayout(project.layout)(withRoomForExtras({ ...omit(changed, ART_FIELDS), ...outfit.art }))
    : mapFrameStyles((styles) => ({ ...styles, [OWN_LOOK]: styles[key], [key]: styles[OWN_LOOK] }))(changed);
  if (fittedTo === markOfFrames(dressed)) return dressed;
  // A jump that was given room meanwhile needs it in every outfit.
  const holds = outfit.art ? undefined : project.fit?.holds;
  return { ...dressed, isFitDue: true, ...(holds && { fit: { ...fitOf(dressed), holds } }) };
}

/** The pet with that outfit on. Its pins and its fit may be due: see `arrange/settleStyle.ts`. */
export const inOutfit =
  (key: number): Edit =>
  (project) =>
    key === wornOf(project)
      ? project
      : withField(exchanged(exchanged(project, wornOf(project)), key), 'worn', outfitOf(project, key)?.key);

/** An outfit that is only an SVG, which nothing has drawn, can be exported but not shown. */
export const canBeWorn = (project: Project, key: number): boolean =>
  key === wornOf(project) || (outfitOf(project, key)?.art?.cells.some(Boolean) ?? true);

/** The look that is worn becomes the pet's only one. */
export const withLookAlone: Edit = ({ outfits, worn, schedule, wardrobeFields, ...project }) => project;
