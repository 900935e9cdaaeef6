// Placements are in the pet's own space. Its one fit takes that to the cell, and is all that changes to make room.
import { mapValues } from 'es-toolkit';
import { roundTo } from '../helpers/numbers';
import type { Point, Rect } from '../pixels/pixels';
import { CELL } from './grid';
import type { Project, Recipe } from './project';

/** A point goes to point × scale + (x, y). */
export interface Fit extends Point {
  readonly scale: number;
}

export const NO_FIT: Fit = { x: 0, y: 0, scale: 1 };

export const fitOf = ({ fit }: Pick<Project, 'fit'>): NonNullable<Project['fit']> => fit ?? NO_FIT;

export const fittedPoint = ({ scale, x, y }: Fit, point: Point): Point => ({
  x: point.x * scale + x,
  y: point.y * scale + y,
});

export const fittedRect = (fit: Fit, rect: Rect): Rect => ({
  ...fittedPoint(fit, rect),
  width: rect.width * fit.scale,
  height: rect.height * fit.scale,
});

export const undone = ({ scale, x, y }: Fit): Fit => ({ scale: 1 / scale, x: -x / scale, y: -y / scale });

/** The last is done first. */
export const chained = (...fits: readonly Fit[]): Fit =>
  fits.reduce((outer, inner) => ({ ...fittedPoint(outer, inner), scale: outer.scale * inner.scale }));

/** Scales about the point where the guides cross. */
export const aboutGround = (baselineY: number, scale: number): Fit => ({
  scale,
  x: (CELL.width / 2) * (1 - scale),
  y: baselineY * (1 - scale),
});

/** Where the feet stand in the cell. */
export const groundOf = (project: Project): number =>
  roundTo(fittedPoint(fitOf(project), { x: 0, y: project.baselineY }).y, 2);

/** The frame as it lies in its cell. */
export function inFit<Drawn extends Recipe>(frame: Drawn, fit: Project['fit']): Drawn {
  if (!fit) return frame;
  const [{ x, y }, { scale, crisp }] = [fittedPoint(fit, frame.placement), frame.placement];
  const size = { scale: roundTo(scale * fit.scale, 9), crisp: crisp || !!fit.isCrisp };
  return { ...frame, placement: { ...frame.placement, x: roundTo(x, 4), y: roundTo(y, 4), ...size } };
}

/** The opposite of `inFit`. What was whole is whole again, so that its art can be copied exactly. */
export function outOfFit<Drawn extends Recipe>(frame: Drawn, fit: Project['fit']): Drawn {
  if (!fit) return frame;
  const exact = chained(undone(fit), frame.placement);
  const whole = { ...frame.placement, ...mapValues({ ...exact }, Math.round) };
  const again = inFit({ ...frame, placement: whole }, fit).placement;
  const settled = mapValues({ ...exact }, (value, key) =>
    again[key] === frame.placement[key] ? whole[key] + 0 : value,
  );
  return { ...frame, placement: { ...frame.placement, ...settled } };
}
