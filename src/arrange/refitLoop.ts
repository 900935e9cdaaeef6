import { clamp } from 'es-toolkit';
import { actionOfRow, standardCells } from '../atlas/actions';
import { removeTrack, setFps } from '../atlas/edits/tracks';
import { inOrder, type Art, type Edit, type Frame, type Project } from '../atlas/project';
import { MOST_FPS } from '../atlas/timing';
import type { Figure } from '../cutout/figure';
import type { Background } from '../cutout/keyer/recipe';
import { bytesOf } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import type { ImportContext } from '../import/context';
import { looseArtOf, type Take } from '../import/readTakes';
import { lengthMs, type Span } from '../motion/loopFitter';
import type { PoseRow } from '../motion/steady/poses';
import { arrangeArt } from './arrangeArt';

export interface LoopChoice {
  readonly row: number;
  readonly figures: readonly Figure[];
  readonly span: Span;
  /** Write a track that plays it as fast as its source does. */
  readonly keepsSpeed: boolean;
}

/** The whole of the clip, or of the tag, that a row was taken from. */
export async function clipBehind(
  project: Project,
  { source: id, page = 0 }: Art,
  background: Background | undefined,
  { jobs, compositor }: ImportContext,
): Promise<Figure[]> {
  const { name, tags } = project.sources[id];
  const reading = await jobs.readPicture(await bytesOf(compositor.source(id)), name, { background });
  if (reading.kind !== 'clip') return [];
  const { takes } = looseArtOf(name, { ...reading, tags: tags ?? [] }, compositor);
  const lines = takes.map(({ lines: [figures] }) => [...figures]);
  return lines.find((figures) => figures.some(({ art }) => art.page === page)) ?? lines.at(0) ?? [];
}

export function refitLoop(
  { row, figures, span, keepsSpeed }: LoopChoice,
  standing: PoseRow | undefined,
): Edit {
  const action = actionOfRow(row);
  const isPlain = ({ art }: Frame): boolean =>
    !art.touches &&
    figures.some((figure) => figure.art.source === art.source && figure.art.page === art.page);
  const take: Take = {
    name: figures[0].name,
    kind: 'clip',
    lines: [figures],
    choices: [action ? row : 'looks'],
    span,
  };
  return (project) => {
    const { project: arranged } = arrangeArt(project, { takes: [take], sources: {}, notes: [] }, standing);
    // The clip's other frames are still here, in the fitter, so they need not fill the tray.
    const tidied = { ...arranged, tray: arranged.tray.filter((frame) => !isPlain(frame)) };
    if (!action || !keepsSpeed) return tidied;
    const cycleMs = lengthMs(present(figures.slice(...span).map(({ motion }) => motion)));
    return inOrder(
      removeTrack(action),
      setFps(action, clamp(roundTo((1000 * standardCells(row).length) / cycleMs, 2), 0.1, MOST_FPS)),
    )(tidied);
  };
}
