import { writePsdUint8Array } from 'ag-psd';
import { DEFAULT_DURATIONS_MS, isAction } from '../../atlas/actions';
import { CELL, type Layout } from '../../atlas/grid';
import type { Bytes } from '../../helpers/bytes';
import { GUIDE_LAYER, templateRows, templateTags } from '../../import/readers/template';
import { encodePng } from '../../pixels/codecs';
import { captionOf, cellGuide, sheetGuide } from './guides';
import { writeAseprite, type AsepriteDocument } from './writeAseprite';

export interface TemplateChoice {
  readonly format: 'psd' | 'aseprite' | 'png';
  readonly layout: Layout;
  readonly scale: number;
}

const ART_LAYER = 'Pet';
/** Looks are chosen by the pointer and have no timing, but every frame needs some. */
const LOOK_MS = 160;

/** A job: a file to draw a pet in, with the guides on a layer of their own. The PNG is the guides alone. */
export async function drawTemplate({ format, layout, scale }: TemplateChoice): Promise<Bytes> {
  if (format === 'aseprite') return writeAseprite(asepriteTemplate(layout, scale));
  const guides = sheetGuide(layout, scale);
  if (format === 'png') return encodePng(guides);
  const [{ width, height }, imageData] = [guides, guides as ImageData];
  const children = [
    { name: GUIDE_LAYER, imageData, protected: { composite: true, position: true } },
    { name: ART_LAYER },
  ];
  return new Uint8Array(writePsdUint8Array({ width, height, imageData, children }, { noBackground: true }));
}

export function asepriteTemplate(layout: Layout, scale: number): AsepriteDocument {
  const frames = templateRows(layout).flatMap((row) =>
    row.cells.map((cell, at) => ({
      durationMs: isAction(row.name) ? DEFAULT_DURATIONS_MS[row.name][at] : LOOK_MS,
      cels: [cellGuide(scale, captionOf(row, cell))],
    })),
  );
  return {
    width: scale * CELL.width,
    height: scale * CELL.height,
    layers: [{ name: GUIDE_LAYER, isLocked: true }, { name: ART_LAYER }],
    frames,
    tags: templateTags(layout),
  };
}
