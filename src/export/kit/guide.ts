import { range } from 'es-toolkit';
import { actionOfRow } from '../../atlas/actions';
import { firstCellOf, lookDegrees, ROWS } from '../../atlas/grid';
import { strokeRuns } from '../../atlas/touches';
import type { Bytes } from '../../helpers/bytes';
import { jumpArc } from '../../motion/steady/lifts';
import { encodePng } from '../../pixels/codecs';
import { colourDistance, mixColours, type Colour } from '../../pixels/colour';
import { centreOf, turnedAbout } from '../../pixels/geometry';
import { fillRect, strokeRect } from '../../pixels/painting';
import { createPixels, wholeOf, type Point } from '../../pixels/pixels';
import type { KitJob } from './jobs';
import type { JobLayout } from './layout';

/**
 * The guide is drawn in a faint shade of the key, so that if a generator copies it, it goes with the background.
 * See `cutout/background/guideLines.ts`.
 */
const INK_DISTANCE = 45;
const LINE_PX = 8;
/** Shares of a slot's pitch, of a standing pose's width, and of its height. */
const SLOT = { gap: 0.1, height: 1.5, jump: 0.35 };

/** A job: a slot for each pose, with the ground line, a jump's arc, and a dot where each look is to look. */
export function drawGuide(job: KitJob, { width, height, lines }: JobLayout, key: Colour): Promise<Bytes> {
  const guide = createPixels(width, height);
  const ink = mixColours(key, [0, 0, 0], INK_DISTANCE / colourDistance(key, [0, 0, 0]));
  const dot = (centre: Point, radius: number): void =>
    strokeRuns([centre], radius).forEach(([y, from, to]) =>
      fillRect(guide, { x: from, y, width: to - from, height: 1 }, ink),
    );
  fillRect(guide, wholeOf(guide), key);

  const [perLine, isJump] = [job.frames / lines, actionOfRow(job.row) === 'jumping'];
  const [pitch, lineHeight] = [width / perLine, height / lines];
  const rise = isJump ? SLOT.jump : 0;
  const slotHeight = Math.round(
    Math.min(SLOT.height * pitch, ((1 - 2 * SLOT.gap) * lineHeight) / (1 + rise)),
  );
  const slotWidth = Math.round(Math.min((1 - 2 * SLOT.gap) * pitch, slotHeight));
  const groundOf = (line: number): number =>
    Math.round((line + 0.5) * lineHeight + ((1 + rise) * slotHeight) / 2);
  for (const line of range(lines)) fillRect(guide, { x: 0, y: groundOf(line), width, height: LINE_PX }, ink);

  const arc = jumpArc(job.frames);
  for (const at of range(job.frames)) {
    const x = Math.round(((at % perLine) + 0.5) * pitch - slotWidth / 2);
    const y = groundOf(Math.floor(at / perLine)) - slotHeight - Math.round(rise * slotHeight * arc[at]);
    const slot = { x, y, width: slotWidth, height: slotHeight + LINE_PX };
    strokeRect(guide, slot, LINE_PX, ink);
    if (job.row >= ROWS[1]) {
      const centre = centreOf(slot);
      dot(
        turnedAbout(
          { ...centre, y: centre.y - 0.38 * slotWidth },
          centre,
          lookDegrees(firstCellOf(job.row) + at),
        ),
        2.5 * LINE_PX,
      );
    }
  }
  const steps = jumpArc(8 * (job.frames - 1) + 1);
  if (isJump)
    steps.forEach((lift, at) =>
      dot(
        {
          x: pitch / 2 + (at * (width - pitch)) / (steps.length - 1),
          y: groundOf(0) - rise * slotHeight * lift,
        },
        LINE_PX,
      ),
    );
  return encodePng(guide);
}
