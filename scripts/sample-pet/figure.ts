import { CELL } from '../../src/atlas/grid';
import { DEFAULT_BASELINE_Y } from '../../src/atlas/project';
import { head } from './head';
import { CREAM, FLAME, FLAME_CORE, FUR, INK, OUTLINE, SCARF, SCARF_SHADE, SOCK } from './palette';
import type { Foot, Pose } from './pose';

const SIZE = 0.98;

function tail({ tail: swing, flame: [size, phase], turn }: Pose): string {
  const sway = Math.sin(phase * 2 * Math.PI) * 5;
  const tongue = `M0 9C-13 9-17-3-11-13C-9-10-8-9-6-9C-7-18-3-24 ${sway}-31C${3 + sway / 2}-22 14-16 14-4C14 4 8 9 0 9Z`;
  // The tail trails a run, and otherwise curls up on the viewer's right.
  return `<g transform="scale(${turn > 0 ? -1 : 1} 1) translate(20 -20) rotate(${swing})">
    <path d="M-4 8C22 16 50 6 50-20C50-29 46-35 41-38C33-36 26-30 23-22C20-13 10-9-4-10Z" fill="${FUR}" ${OUTLINE}/>
    <g transform="translate(39 -32) rotate(${6 - swing * 0.7}) scale(${size})">
      <path d="${tongue}" fill="${FLAME}" ${OUTLINE}/>
      <path d="${tongue}" transform="translate(0.5 1) scale(0.5)" fill="${FLAME_CORE}"/></g></g>`;
}

function foot(side: number, [dx, raise, angle]: Foot, turn: number): string {
  const hip = side * (15 - Math.abs(turn) * 13);
  const [x, y] = [hip + dx, -8.5 - raise];
  const leg = (colour: string, width: number): string =>
    `<path d="M${hip} -24L${x} ${y - 2}" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
  return `${leg(INK, 18)}${leg(SOCK, 12)}
    <ellipse transform="translate(${x + side * 1.5 + turn * 3} ${y}) rotate(${angle})" rx="12" ry="7" fill="${SOCK}" ${OUTLINE}/>`;
}

function magnifier(angle: number): string {
  return `<g transform="translate(0 22) rotate(${-angle - 24})">
    <path d="M0 2V-16" stroke="${INK}" stroke-width="7" stroke-linecap="round"/>
    <circle cy="-30" r="15" fill="#d5f3ff" fill-opacity="0.5" stroke="${INK}" stroke-width="7"/>
    <circle cy="-30" r="15" fill="none" stroke="${FLAME}" stroke-width="3"/>
    <path d="M-8-33Q-7-38-2-39" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/></g>`;
}

function arm(side: number, pose: Pose): string {
  const angle = -side * pose.arms[side < 0 ? 0 : 1];
  const shape = 'M-7 0A7 7 0 0 1 7 0V21A7 7 0 0 1-7 21Z';
  return `<g transform="translate(${side * (26 - Math.abs(pose.turn) * 8) + pose.turn * 3} -51) rotate(${angle})">
    ${side > 0 && pose.magnifier ? magnifier(angle) : ''}
    <path d="${shape}" fill="${FUR}"/><path d="M7 16V21A7 7 0 0 1-7 21V16Z" fill="${SOCK}"/>
    <path d="${shape}" fill="none" ${OUTLINE}/></g>`;
}

function torso({ turn }: Pose): string {
  return `<path d="M0-72C21-72 31-50 31-33C31-17 18-11 0-11C-18-11-31-17-31-33C-31-50-21-72 0-72Z" fill="${FUR}" ${OUTLINE}/>
    <ellipse cx="${turn * 9}" cy="-33" rx="${18 - Math.abs(turn) * 3}" ry="17" fill="${CREAM}"/>`;
}

function scarf({ turn }: Pose): string {
  return `<path d="M-27-68Q0-58 27-68L27-59Q${14 + turn * 6}-50 ${turn * 10}-40Q${-14 + turn * 6}-50-27-59Z" fill="${SCARF}" ${OUTLINE}/>
    <path d="M${-11 + turn * 8}-53Q${turn * 9}-49 ${11 + turn * 8}-53" fill="none" stroke="${SCARF_SHADE}" stroke-width="2.4" stroke-linecap="round"/>`;
}

/** One cell of Cinder, as an SVG document. */
export function drawCinder(pose: Pose): string {
  const { lift, squash, lean, turn, gaze, feet } = pose;
  const farSide = turn > 0 ? 1 : -1;
  const behind = turn === 0 ? '' : arm(farSide, pose);
  const inFront = turn === 0 ? arm(-1, pose) + arm(1, pose) : arm(-farSide, pose);
  const leaning = (parts: string): string => `<g transform="rotate(${lean} 0 -20)">${parts}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${CELL.width}" height="${CELL.height}">
    <g transform="translate(${CELL.width / 2} ${DEFAULT_BASELINE_Y - lift}) scale(${SIZE * (1 + squash * 0.6)} ${SIZE * (1 - squash)})">
      ${leaning(tail(pose) + behind)}${foot(-1, feet[0], turn)}${foot(1, feet[1], turn)}
      ${leaning(`${torso(pose)}${scarf(pose)}
        <g transform="translate(${gaze[0] * 3} ${-62 + pose.headDrop + gaze[1] * 2}) rotate(${pose.headTilt}) translate(0 -34)">${head(pose)}</g>
        ${inFront}`)}
    </g></svg>`;
}
