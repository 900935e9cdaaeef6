// What a picture is to show, as plain data that a worker can draw.
import { ACTIONS } from '../../atlas/actions';
import { groundOf } from '../../atlas/fit';
import { ROWS, type Layout } from '../../atlas/grid';
import type { Details, Project } from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import { cycleMs, stepsOfRow, type Step } from '../../atlas/timing';
import { playedPet } from '../../hosts/player';
import { cycleFor, type Target } from '../../hosts/target';
import { msg, Problem } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import { fileStem } from '../petPackage';
import type { PictureBackdrop } from './backdrop';

export const PICTURE_FORMATS = ['gif', 'webp', 'png'] as const;
export const SUBJECTS = ['all', ...ACTIONS, 'looks'] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface PictureChoice {
  readonly format: (typeof PICTURE_FORMATS)[number];
  readonly subject: Subject;
  /** By default one action is clear, a reel is light, and a still picture is on a checkerboard. */
  readonly backdrop?: PictureBackdrop;
}

/** The pictures that the studio offers, as each starts out. */
export const SHOWPIECES = {
  action: { subject: 'waving', format: 'gif', backdrop: 'clear' },
  reel: { subject: 'all', format: 'gif', backdrop: 'light' },
  contact: { subject: 'all', format: 'png', backdrop: 'checker' },
  compass: { subject: 'looks', format: 'png', backdrop: 'checker' },
} satisfies Record<string, Required<PictureChoice>>;
export type Showpiece = keyof typeof SHOWPIECES;

export const picturesFor = (layout: Layout): Showpiece[] =>
  (Object.keys(SHOWPIECES) as Showpiece[]).filter((kind) => kind !== 'compass' || layout === 2);

export const pictureFileName = (
  project: Project,
  kind: Showpiece,
  { subject, format }: PictureChoice,
): string => `${fileStem(project)}-${kind === 'action' ? subject : kind}.${format}`;

/** How a still picture's title is set. */
export const TITLE = { sizePx: 28, baselinePx: 48, height: 64, mostWidth: 1500 };

export interface PictureRequest extends Required<PictureChoice> {
  readonly details: Details;
  /** Its opacity is the title, for a name that the built-in font cannot letter. */
  readonly title?: Pixels;
  readonly layout: Layout;
  readonly baselineY: number;
  readonly cells: readonly (Pixels | null)[];
  /** What an animation plays. Only a reel has captions. */
  readonly steps: readonly (Step & { caption?: string })[];
}

/** In a reel, a short cycle repeats until it has been on screen this long. */
const LEAST_TURN_MS = 1500;

export function requestPicture(
  project: Project,
  cells: RenderedCells,
  target: Target,
  choice: PictureChoice,
): PictureRequest {
  const { format, subject } = choice;
  const { details, layout, tracks } = project;
  if (subject === 'looks' && layout === 1) throw new Problem(msg('picture.noLooks'));
  const cycleOf = (shown: Exclude<Subject, 'all'>): Step[] =>
    shown === 'looks' ? stepsOfRow(ROWS[1], tracks) : cycleFor(target, shown, playedPet(project, cells));
  const turnOf = (caption: Exclude<Subject, 'all'>): PictureRequest['steps'] => {
    const cycle = cycleOf(caption).map((step) => ({ ...step, caption }));
    return Array.from({ length: Math.ceil(LEAST_TURN_MS / cycleMs(cycle)) }, () => cycle).flat();
  };
  return {
    format,
    subject,
    backdrop: choice.backdrop ?? (format === 'png' ? 'checker' : subject === 'all' ? 'light' : 'clear'),
    details,
    layout,
    baselineY: Math.round(groundOf(project)),
    cells: cells.map((cell) => cell?.pixels ?? null),
    steps:
      subject === 'all'
        ? [...ACTIONS, ...(layout === 2 ? (['looks'] as const) : [])].flatMap(turnOf)
        : cycleOf(subject),
  };
}

export const pictureTitle = (name: string, layout: Layout): string => `${name} · v${layout}`;
