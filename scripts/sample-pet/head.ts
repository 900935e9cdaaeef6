import { CREAM, FUR, FUR_SHADE, INK, inkLine, OUTLINE, SOCK } from './palette';
import type { Pose } from './pose';

const SKULL =
  'M0-38C26-38 43-25 46-4C47 2 51 7 56 10C53 13 50 14 47 14C48 17 50 19 52 21C42 33 24 37 0 37' +
  'C-24 37-42 33-52 21C-50 19-48 17-47 14C-50 14-53 13-56 10C-51 7-47 2-46-4C-43-25-26-38 0-38Z';
const EAR = 'M-17 8C-19-12-11-30-2-38Q0-40 2-38C11-30 19-12 17 8Z';

const MOUTHS: Record<Pose['mouth'], string> = {
  smile: `<path d="M-8 17Q-4 22 0 16.5Q4 22 8 17" fill="none" ${inkLine(2.2)}/>`,
  open: `<path d="M-7 17Q0 19 7 17Q6 28 0 28Q-6 28-7 17Z" fill="#a8362f" ${inkLine(2)}/>
    <ellipse cy="25" rx="3.5" ry="2" fill="#ff9488"/>`,
  round: `<ellipse cy="21" rx="3" ry="3.5" fill="#a8362f" ${inkLine(2)}/>`,
  frown: `<path d="M-6 23Q0 17 6 23" fill="none" ${inkLine(2.2)}/>`,
};

function ear(side: number, { ears, gaze }: Pose): string {
  const angle = side * ears[side < 0 ? 0 : 1] - gaze[0] * 5;
  return `<g transform="translate(${side * 27 - gaze[0] * 3} ${-27 + gaze[1] * -2}) rotate(${angle})">
    <path d="${EAR}" fill="${FUR}"/>
    <path d="M-12.5-20C-9-29-5-35-2-38Q0-40 2-38C5-35 9-29 12.5-20Q0-27-12.5-20Z" fill="${SOCK}"/>
    <path d="M-9 4C-9-7-5-15 0-20C5-15 9-7 9 4Z" fill="${CREAM}"/>
    <path d="${EAR}" fill="none" ${OUTLINE}/></g>`;
}

function eye(side: number, { eyes, gaze }: Pose): string {
  const line = (d: string): string => `<path d="${d}" fill="none" ${OUTLINE}/>`;
  const open = `<ellipse rx="7" ry="9" fill="${INK}"/>
    <ellipse cy="4.5" rx="4" ry="2.8" fill="#a2552f"/>
    <circle cx="${-2 + gaze[0] * 2}" cy="${-3.4 + gaze[1] * 1.5}" r="2.9" fill="#fff"/>
    <circle cx="2.8" cy="2.2" r="1.2" fill="#fff"/>`;
  const shape = {
    open,
    shut: line('M-7 2Q0 7 7 2'),
    happy: line('M-7 3Q0-7 7 3'),
    sad: open + line(`M${side * -5}-17L${side * 8}-11`),
    keen: open + line(`M${side * -6}-12L${side * 7}-15`),
  }[eyes];
  const brow =
    eyes === 'sad' || eyes === 'keen'
      ? ''
      : `<ellipse cx="${-side}" cy="-16" rx="4" ry="2.6" fill="${CREAM}"/>`;
  // The eye on the far side of a turned head is seen at a slant.
  const width = 1 - Math.max(0, side * gaze[0]) * 0.22;
  return `<g transform="translate(${side * (20 - Math.abs(gaze[0]) * 2)} 1) scale(${width} 1)">${brow}${shape}</g>`;
}

function tear(rolled: number | undefined): string {
  if (rolled === undefined) return '';
  return `<path transform="translate(${-25 - rolled * 3} ${11 + rolled * 13})" d="M0-6C6 2 4 6 0 6C-4 6-6 2 0-6Z"
    fill="#8fd8ff" stroke="#3f86b8" stroke-width="1.4"/>`;
}

export function head(pose: Pose): string {
  const [x, y] = [pose.gaze[0] * 15, pose.gaze[1] * (pose.gaze[1] < 0 ? 13 : 8)];
  return `${ear(-1, pose)}${ear(1, pose)}
    <clipPath id="skull"><path d="${SKULL}"/></clipPath>
    <path d="${SKULL}" fill="${FUR}"/>
    <g clip-path="url(#skull)">
      <g transform="translate(${x} ${y})">
        <path d="M-80 14C-56 0-36 4-24 9C-14 13-8 7 0 7C8 7 14 13 24 9C36 4 56 0 80 14V70H-80Z" fill="${CREAM}"/>
        <path d="M0-30C5-24 6-21 4-17Q0-13-4-17C-6-21-2-23 0-30Z" fill="${FUR_SHADE}"/>
        <ellipse cx="-33" cy="16" rx="7" ry="4.2" fill="#ffab97"/>
        <ellipse cx="33" cy="16" rx="7" ry="4.2" fill="#ffab97"/>
      </g>
    </g>
    <path d="${SKULL}" fill="none" ${OUTLINE}/>
    <g transform="translate(${x} ${y})">${eye(-1, pose)}${eye(1, pose)}${tear(pose.tear)}
      <g transform="translate(${pose.gaze[0] * 3} ${pose.gaze[1] * -1})">${MOUTHS[pose.mouth]}
        <path d="M-4.5 10Q0 8.5 4.5 10Q4 15 0 15.5Q-4 15-4.5 10Z" fill="${INK}"/></g></g>`;
}
