import { frameKey, inOrder, shownFrames, type Edit } from '../../../atlas/project';
import { makeRoom } from '../../../atlas/style/room';
import type { Message } from '../../../messages';
import type { Editor } from '../editor';

/** Commits an edit to the style, and in the same step makes room for what it adds, or gives back what it no longer needs. */
export function commitWithRoom(editor: Editor, label: Message, edit: Edit): void {
  // At once while the pixels are those of the document, so that a draft never blinks off before its edit is in.
  const project = editor.project;
  const bare = editor.rendered.bare;
  const isCurrent = shownFrames(project).every(
    (frame, cell) => (frame ? frameKey(frame) : undefined) === bare[cell]?.key,
  );
  if (isCurrent) editor.commit(label, inOrder(edit, makeRoom(bare)));
  else editor.perform(() => editor.commitMeasured(label, (cells) => inOrder(edit, makeRoom(cells))));
}
