import { difference } from 'es-toolkit';
import { addReviewNotes } from '../../../atlas/edits/review';
import type { ReviewNote } from '../../../atlas/projectSchema';
import { stampOfCell } from '../../../atlas/stamps';
import { bytesOf } from '../../../helpers/bytes';
import { present } from '../../../helpers/lists';
import { unpackerFor } from '../../../import/archives';
import type { InputFile } from '../../../import/file';
import { MEGABYTE } from '../../../import/limits';
import { formatOf, HEAD_BYTES } from '../../../import/readers/formats';
import { decodeText, roughText } from '../../../import/text';
import { msg, Problem } from '../../../messages';
import { holdsNotes, oneLine, parseNotes } from '../../../share/notesText';
import type { Editor } from '../editor';
import { pointAtNote } from './pointAtNote';

/** Nobody types this much. */
const MOST_FILE_BYTES = MEGABYTE;

/** The text of each file that holds notes, whatever it is called, and the other files. */
export async function notesAmong(
  files: readonly InputFile[],
): Promise<{ texts: string[]; others: InputFile[] }> {
  const texts = await Promise.all(
    files.map(async ({ blob }) => {
      const head =
        blob.size <= MOST_FILE_BYTES && (await bytesOf(blob.slice(0, HEAD_BYTES)).catch(() => null));
      // A project file may quote notes, and a review page's script has their tags.
      if (!head || formatOf(head) || unpackerFor('', head)) return null;
      const bytes = await bytesOf(blob);
      return holdsNotes(roughText(bytes)) ? (await decodeText(bytes)).text : null;
    }),
  );
  return { texts: present(texts), others: files.filter((_, at) => !texts[at]) };
}

/** Pins the notes in `text` on the open pet, as one undo step. */
export async function receiveNotes(editor: Editor, text: string): Promise<void> {
  const messages = parseNotes(text);
  const notes = messages.flatMap((message) => message.notes);
  if (notes.length === 0) throw new Problem(msg(messages.length > 0 ? 'notes.cutShort' : 'notes.none'));
  if (!editor.session.pet)
    throw new Problem(
      messages[0].petName
        ? msg('notes.openPetFirst', { name: messages[0].petName })
        : msg('notes.openTheirPet'),
    );

  const [{ visit }, project] = [editor.session.pet, editor.project];
  const [name, cells] = [project.details.displayName, await editor.compositor.renderSheet(project)];
  const isOnThisArt = ({ cell, stamp }: ReviewNote): boolean =>
    !!cells[cell] && stamp === stampOfCell(cells[cell]);
  const foreign = messages.find(
    (each) => each.petName !== '' && each.petName !== oneLine(name) && !each.notes.some(isOnThisArt),
  );
  if (foreign) {
    const body = msg('notes.otherPetBody', { theirs: foreign.petName, name });
    await editor.questions.ask('confirm', {
      title: msg('notes.otherPet'),
      body,
      action: msg('notes.addAnyway'),
    });
  }
  if (editor.session.pet?.visit !== visit) return;

  const had = editor.project.reviewNotes ?? [];
  editor.commit(msg('edit.addNotes'), addReviewNotes(notes));
  const added = difference(editor.project.reviewNotes ?? [], had);
  const isCutShort = messages.some(({ isWhole }) => !isWhole);
  editor.view.closeDialog();
  // On a phone, going to a note scrolls the warning away.
  if (added.length > 0 && !isCutShort) pointAtNote(editor, added[0]);
  editor.notices.show({
    kind: 'report',
    title: added.length > 0 ? msg('notes.added', { count: added.length }) : msg('notes.nothingNew'),
    lines: present([
      isCutShort && msg('notes.cutShort'),
      added.length > 0 &&
        added.length < notes.length &&
        msg('notes.known', { count: notes.length - added.length }),
    ]),
    isWarning: isCutShort,
    isAboutPet: true,
  });
}
