import { inOrder } from '../../atlas/project';
import { isBlockyPet } from '../../atlas/style/blocky';
import { setStyle, WHOLE_PET } from '../../atlas/style/edits';
import { makeRoom } from '../../atlas/style/room';
import { shareOf } from '../../helpers/lists';
import { msg } from '../../messages';
import { colourOf } from '../../pixels/colour';
import { labGap, toLab } from '../../pixels/perceptual';
import { createStencil, distancesTo, inverted, visibleStencil } from '../../pixels/regions';
import { perCell } from '../remember';
import { rowNamed } from '../rows';
import { defineRule, type Report } from '../rule';

const DESKTOPS = [
  {
    lab: toLab([28, 28, 30]),
    message: 'lint.lostOnDark',
    label: 'fix.lightOutline',
    outline: [255, 255, 255],
  },
  {
    lab: toLab([250, 250, 250]),
    message: 'lint.lostOnLight',
    label: 'fix.darkOutline',
    outline: [40, 38, 48],
  },
] as const;

const LOST = {
  /** An edge shows if anything this far inside it stands out, as a pale body does inside a dark line. */
  depthPx: 6,
  /** In ΔE. */
  leastContrast: 20,
  mostShare: 0.55,
};
const OUTLINE_PX = 2;

/** For each desktop, the share of the edge that does not show on it. */
const lostSharesOf = perCell(({ pixels }): number[] => {
  const solid = visibleStencil(pixels, 127);
  const depths = distancesTo(inverted(solid));
  const [rim, band]: number[][] = [[], []];
  depths.forEach((depth, pixel) => {
    if (depth === 1) rim.push(pixel);
    if (depth > 0 && depth <= LOST.depthPx) band.push(pixel);
  });
  const colours = band.map((pixel) => toLab(colourOf(pixels, pixel)));
  return DESKTOPS.map(({ lab }) => {
    const standing = createStencil(pixels);
    band.forEach(
      (pixel, at) => (standing.data[pixel] = Number(labGap(colours[at], lab) >= LOST.leastContrast)),
    );
    const gaps = distancesTo(standing);
    return shareOf(rim, (pixel) => gaps[pixel] >= LOST.depthPx);
  });
});

export const lostOnDesktop = defineRule({
  id: 'lost-on-desktop',
  byHand: msg('byHand.outline'),
  check: (subject) => {
    const { project, cells, styled } = subject;
    // A pet is idle for most of the time, and one frame of that stands for the rest.
    const idle = rowNamed(subject, 'idle');
    const art = idle && styled[idle.indices[0]];
    if (!art) return [];
    return DESKTOPS.flatMap(({ message, label, outline: colour }, at): Report[] => {
      const share = lostSharesOf(art)[at];
      if (share <= LOST.mostShare) return [];
      const outline = { width: OUTLINE_PX, colour, isSquare: isBlockyPet(project, cells) };
      return [
        {
          severity: 'note',
          message: msg(message, { percent: Math.round(100 * share) }),
          cells: idle.indices,
          fixes: [
            {
              label: msg(label),
              safe: false,
              edit: inOrder(setStyle(WHOLE_PET, 'outline', outline), makeRoom(cells)),
            },
          ],
        },
      ];
    });
  },
});
