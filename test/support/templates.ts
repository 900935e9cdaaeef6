// Templates as an artist saves them, with a pet drawn in.
import { readPsd, writePsdUint8Array } from 'ag-psd';
import type { Layout } from '../../src/atlas/grid';
import { asepriteTemplate, drawTemplate } from '../../src/export/templates/drawTemplate';
import { writeAseprite } from '../../src/export/templates/writeAseprite';
import { templateRows } from '../../src/import/readers/template';
import { crop, wholeOf, type Pixels } from '../../src/pixels/pixels';
import { resampleNearest } from '../../src/pixels/resample';
import { cellOf } from './art';
import '../../src/import/readers/psd/read';

const enlarged = (pixels: Pixels, scale: number) =>
  resampleNearest(pixels, { width: scale * pixels.width, height: scale * pixels.height, scale, x: 0, y: 0 });

export async function filledPsd(sheet: Pixels, layout: Layout) {
  const psd = readPsd(await drawTemplate({ format: 'psd', layout, scale: 1 }), { useImageData: true });
  const [guides, art] = psd.children ?? [];
  const half = { ...wholeOf(sheet), height: 1000 };
  // Two layers of like size, which in any other PSD would be two frames.
  const layers = [half, { ...half, y: half.height, height: sheet.height - half.height }].map((part) => ({
    name: art.name,
    top: part.y,
    left: 0,
    imageData: crop(sheet, part) as ImageData,
  }));
  return writePsdUint8Array({ ...psd, children: [{ name: 'All', children: [guides, ...layers] }] });
}

export function filledAseprite(sheet: Pixels, layout: Layout, scale = 1, durationMs?: number) {
  const template = asepriteTemplate(layout, scale);
  const cells = templateRows(layout).flatMap((row) => row.cells);
  const frames = template.frames.map((frame, at) => ({
    durationMs: durationMs ?? frame.durationMs,
    cels: [...frame.cels, enlarged(cellOf(sheet, cells[at]), scale)],
  }));
  return writeAseprite({ ...template, frames });
}
