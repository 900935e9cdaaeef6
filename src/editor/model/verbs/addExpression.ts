import { onTheFace, withLayers } from '../../../arrange/rigLayers';
import type { Expression } from '../../../atlas/pose/kinds';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { storedAs } from '../../../atlas/sourceStore';
import { pictureOf } from '../../../atlas/takes';
import { readBytes, type InputFile } from '../../../import/file';
import { baseName } from '../../../helpers/paths';
import { msg, Problem } from '../../../messages';
import type { RiggedDrawing } from '../../../motion/puppet/act/fitInCell';
import type { Editor } from '../editor';

/** The rig, with a drawing of the artist's in place of any that it had for this expression. */
export async function withExpression(
  editor: Editor,
  drawing: RiggedDrawing,
  file: InputFile,
  kind: Expression,
): Promise<Rig> {
  const [{ jobs, sources }, { rig, frame }] = [editor.engine.context(), drawing];
  const reading = await jobs.readStill(await readBytes(file), file.path, { isOneFigure: true });
  const cut = reading.lines.flat().at(0);
  if (!cut) throw new Problem(msg('note.blank', { files: file.path, count: 1 }));
  const own = pictureOf(editor.project, frame);
  const isInPlace = own?.width === reading.width && own.height === reading.height;
  const placed = onTheFace({ pixels: cut.pixels, offset: cut.figure.art.crop }, isInPlace, kind, drawing);
  if (!placed)
    throw new Problem(msg(kind.startsWith('eyes') ? 'rig.needsEyes' : 'rig.needsMouth', { file: file.path }));
  const stored = await storedAs(placed.pixels, placed.offset);
  sources.addFigure(stored, placed.pixels);
  return withLayers(rig, [
    ...(rig.layers ?? []).filter((layer) => layer.kind !== kind),
    { name: baseName(file.path), kind, stored },
  ]);
}
