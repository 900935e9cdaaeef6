// What a picture is to show, as plain data that a worker can draw.
import { range } from 'es-toolkit';
import { actionOfRow, ACTIONS } from '../../atlas/actions';
import { boardOf } from '../../atlas/board';
import { groundOf } from '../../atlas/fit';
import { isExtraRow, rowOf, type Layout } from '../../atlas/grid';
import { outfitOf, OWN_LOOK } from '../../atlas/outfits/wear';
import { toPortableId } from '../../atlas/portableId';
import type { Details, Project } from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import { extraRowsOf, playedRows } from '../../atlas/rows';
import { cycleMs, type Step } from '../../atlas/timing';
import { present } from '../../helpers/lists';
import { cycleOfRow, extraEvent, playedPet, rowOfExtraEvent } from '../../hosts/player';
import type { Target } from '../../hosts/target';
import { msg, Problem } from '../../messages';
import type { Pixels, Size } from '../../pixels/pixels';
import { fileStem } from '../petPackage';
import { idsOf } from '../wardrobe';
import type { PictureBackdrop } from './backdrop';

export const PICTURE_FORMATS = ['gif', 'webp', 'png'] as const;
export const SUBJECTS = ['all', ...ACTIONS, 'looks'] as const;
export type Subject = (typeof SUBJECTS)[number] | ReturnType<typeof extraEvent>;

export const PICTURE_SIZES = ['1x', '2x', 'square', 'wide'] as const;
export type PictureSize = (typeof PICTURE_SIZES)[number];
/** How many times as large an animation shows a cell, and in how large a picture if that is larger still. */
export const STAGES: Record<PictureSize, { readonly zoom: number; readonly size?: Size }> = {
  '1x': { zoom: 1 },
  '2x': { zoom: 2 },
  square: { zoom: 3, size: { width: 720, height: 720 } },
  wide: { zoom: 3, size: { width: 1280, height: 720 } },
};

export interface PictureChoice {
  /** Only a browser makes an MP4. */
  readonly format: (typeof PICTURE_FORMATS)[number] | 'mp4';
  readonly subject: Subject;
  /** By default one action is clear, a reel is light, and a still picture is on a checkerboard. */
  readonly backdrop?: PictureBackdrop;
  /** Of an animation. */
  readonly size?: PictureSize;
  /** Its key. */
  readonly outfit?: number;
}

/** The pictures that the studio offers, as each starts out. */
export const SHOWPIECES = {
  action: { subject: 'waving', format: 'gif', backdrop: 'clear' },
  reel: { subject: 'all', format: 'gif', backdrop: 'light' },
  contact: { subject: 'all', format: 'png', backdrop: 'checker' },
  compass: { subject: 'looks', format: 'png', backdrop: 'checker' },
} satisfies Record<string, PictureChoice>;
export type Showpiece = keyof typeof SHOWPIECES;

export const picturesFor = (layout: Layout): Showpiece[] =>
  (Object.keys(SHOWPIECES) as Showpiece[]).filter((kind) => kind !== 'compass' || layout === 2);

/** In letters that any font and any disk has. */
function labelOf(project: Project, subject: Subject): string {
  const at = extraRowsOf(project).indexOf(rowOfExtraEvent(subject) ?? -1);
  return at < 0 ? subject : idsOf(project.extras ?? [], 'extra')[at];
}

export function pictureFileName(
  project: Project,
  kind: Showpiece,
  { subject, format, outfit = OWN_LOOK }: PictureChoice,
): string {
  const worn = outfitOf(project, outfit);
  const parts = [
    fileStem(project),
    worn && toPortableId(worn.name, `outfit-${outfit}`),
    kind === 'action' ? labelOf(project, subject) : kind,
  ];
  return `${present(parts).join('-')}.${format}`;
}

/** How a still picture's title is set. */
export const TITLE = { sizePx: 28, baselinePx: 48, height: 64, mostWidth: 1500 };

export interface PictureRequest extends Required<Omit<PictureChoice, 'outfit'>> {
  readonly details: Details;
  /** Its opacity is the title, for a name that the built-in font cannot letter. */
  readonly title?: Pixels;
  readonly layout: Layout;
  readonly baselineY: number;
  /** As large as they are shown. */
  readonly cells: readonly (Pixels | null)[];
  /** What a contact sheet has: the first cell of each line, and its label. */
  readonly lines: readonly { first: number; label: string }[];
  /** What an animation plays. Only a reel has captions. */
  readonly steps: readonly (Step & { caption?: string })[];
}

/** In a reel, a short cycle repeats until it has been on screen this long. */
const LEAST_TURN_MS = 1500;

/** All but the cells. */
export function requestPicture(
  project: Project,
  cells: RenderedCells,
  target: Target,
  choice: PictureChoice,
): Omit<PictureRequest, 'cells'> {
  const { format, subject } = choice;
  const { details, layout } = project;
  if (subject === 'looks' && layout === 1) throw new Problem(msg('picture.noLooks'));
  const pet = playedPet(project, cells);
  const subjectOf = (row: number): Subject =>
    actionOfRow(row) ?? (isExtraRow(row) ? extraEvent(row) : 'looks');
  const isShown = (row: number): boolean => subject === 'all' || subjectOf(row) === subject;
  const cycleOf = (row: number): Step[] => cycleOfRow(target, row, pet);
  const turnOf = (row: number): PictureRequest['steps'] => {
    const cycle = cycleOf(row).map((step) => ({ ...step, caption: labelOf(project, subjectOf(row)) }));
    return range(Math.ceil(LEAST_TURN_MS / cycleMs(cycle))).flatMap(() => cycle);
  };
  const backdrop = choice.backdrop ?? (format === 'png' ? 'checker' : subject === 'all' ? 'light' : 'clear');
  return {
    format,
    subject,
    backdrop: format === 'mp4' && backdrop === 'clear' ? 'light' : backdrop,
    size: (format !== 'png' && choice.size) || '1x',
    details,
    layout,
    baselineY: Math.round(groundOf(project)),
    lines: boardOf(project)
      .filter((first) => isShown(rowOf(first)))
      .map((first) => ({ first, label: labelOf(project, subjectOf(rowOf(first))) })),
    steps: playedRows(project)
      .filter(isShown)
      .flatMap(subject === 'all' ? turnOf : cycleOf),
  };
}

export const pictureTitle = (name: string, layout: Layout): string => `${name} · v${layout}`;
