// Draws the README's raw strip, and has the built command line turn that file into the moving pet beside it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { CELL } from '../src/atlas/grid';
import { petsmith, removeScratchFolders, scratchFolder } from '../test/support/cli';
import { ACTION_POSES } from './sample-pet/actions';
import { drawCinder } from './sample-pet/figure';

/** The strip's name gives it its row. */
const ACTION = 'running-right';
const STRIP = `docs/images/${ACTION}.png`;
const PET = 'docs/images/pet.gif';

const SIZE = { width: 1760, height: 330 };
const POSE_SCALE = 1.25;
/** A generator keeps to no grid: how far each pose is from its slot. */
const DRIFTS_PX = [14, -4, 12, -14, 2, 20, -2, -12];

function drawStrip(): Buffer {
  const poses = ACTION_POSES[ACTION];
  const slotWidth = SIZE.width / poses.length;
  const figures = poses.map((pose, at) => {
    const left = (at + 0.5) * slotWidth - (POSE_SCALE * CELL.width) / 2 + DRIFTS_PX[at];
    return `<g transform="translate(${left} 20) scale(${POSE_SCALE})">${drawCinder(pose)}</g>`;
  });
  // Nor is its key quite flat.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}">
    <linearGradient id="key" x2="0" y2="1"><stop stop-color="#1cee2a"/><stop offset="1" stop-color="#0cd91c"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#key)"/>${figures.join('')}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
}

async function mustRun(...args: string[]): Promise<void> {
  const { code, out, err } = await petsmith(...args);
  if (code !== 0) throw new Error(`petsmith ${args.join(' ')} failed:\n${out}${err}`);
}

writeFileSync(STRIP, drawStrip());
try {
  const zip = join(scratchFolder(), 'pet.zip');
  await mustRun('build', STRIP, '--out', zip);
  await mustRun('preview', zip, '--state', ACTION, '--background', 'light', '--out', PET);
} finally {
  removeScratchFolders();
}
