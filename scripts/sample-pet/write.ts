// Draws Cinder, the sample pet, into public/sample. Run it with `npm run sample`.
import { Resvg } from '@resvg/resvg-js';
import { ACTIONS, standardCells } from '../../src/atlas/actions';
import { cellRect, LOOK_CELLS, NEUTRAL_CELL, sheetSize } from '../../src/atlas/grid';
import { BLANK_PROJECT, type Project } from '../../src/atlas/project';
import { writeTogether } from '../../src/node/writeTogether';
import { encodeSheet } from '../../src/export/encodeSheet';
import { packageFiles } from '../../src/export/petPackage';
import { portable } from '../../src/hosts/targets/portable';
import { loadCodecsFromPackages } from '../codecs';
import { decodeImage } from '../../src/pixels/codecs';
import { clearHiddenColour, createPixels, paste } from '../../src/pixels/pixels';
import { ACTION_POSES, LOOK_POSES } from './actions';
import { drawCinder } from './figure';
import { AT_REST, type Pose } from './pose';

const CINDER: Project = {
  ...BLANK_PROJECT,
  layout: 2,
  details: {
    id: 'cinder',
    displayName: 'Cinder',
    description: 'A small forge fox who keeps a flame alight on the tip of her tail.',
  },
};

const poses: (readonly [cell: number, pose: Pose])[] = [
  ...ACTIONS.flatMap((action, row) =>
    standardCells(row).map((cell, at) => [cell, ACTION_POSES[action][at]] as const),
  ),
  ...LOOK_CELLS.map((cell, at) => [cell, LOOK_POSES[at]] as const),
  [NEUTRAL_CELL, AT_REST],
];

await loadCodecsFromPackages();
const sheet = createPixels(sheetSize(2).width, sheetSize(2).height);
for (const [cell, pose] of poses) {
  // Through PNG, because the renderer's raw pixels are premultiplied.
  const png = new Resvg(drawCinder(pose), { font: { loadSystemFonts: false } }).render().asPng();
  paste(sheet, await decodeImage(new Uint8Array(png), `cell ${cell}`), cellRect(cell).x, cellRect(cell).y);
}
clearHiddenColour(sheet);
await writeTogether('public/sample', packageFiles(CINDER, portable, await encodeSheet(sheet)));
