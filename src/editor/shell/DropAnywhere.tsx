import { uniq } from 'es-toolkit';
import { Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { rowOf } from '../../atlas/grid';
import { rowName } from '../../atlas/rows';
import { t } from '../../messages';
import type { Point } from '../../pixels/pixels';
import { holdsNotes } from '../../share/notesText';
import { openedPointUnder, rowUnder } from '../canvas/cellUnder';
import { importAddress } from '../model/verbs/importAddress';
import type { Where } from '../model/verbs/receiveDrop';
import { importNotes, runImport } from '../model/verbs/runImport';
import { dropCatcher, OWN_PICTURE } from '../page/dropCatcher';
import { editor } from '../page/editor';
import { useFeedback, usePet } from '../page/hooks';
import { transferredFiles } from '../page/transferredFiles';
import { clientPoint } from '../ui/followDrag';

const holdsFiles = (transfer: DataTransfer | null): boolean =>
  !!transfer?.types.includes('Files') && !transfer.types.includes(OWN_PICTURE);

function importTransfer(event: Event, transfer: DataTransfer | null, where: Where): void {
  if (!transfer) return;
  event.preventDefault();
  const files = transferredFiles(transfer);
  const catcher = dropCatcher();
  if (catcher) editor.perform(async () => catcher(await files));
  else void runImport(editor, () => files, where);
}

/** The row that is selected, or has the selected cells, unless a dialog covers it. */
function selectedRow(): number | undefined {
  const rows = uniq(editor.view.state.cells.map(rowOf));
  return rows.length === 1 && !editor.view.state.dialog ? rows[0] : undefined;
}

const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea') !== null;

/** Its words cannot be read until it is dropped. */
function takeDraggedText(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('text/plain') || isInField(event)) return;
  const text = event.dataTransfer.getData('text/plain');
  event.preventDefault();
  if (holdsNotes(text)) void importNotes(editor, text);
}

function importPaste(event: ClipboardEvent, pointer: Point | null): void {
  const text = event.clipboardData?.getData('text/plain').trim() ?? '';
  const isTyping = isInField(event);
  if (holdsFiles(event.clipboardData))
    importTransfer(event, event.clipboardData, {
      row: selectedRow() ?? (pointer ? rowUnder(editor, pointer) : undefined),
    });
  else if (!isTyping && /^https?:\/\/\S+$/.test(text)) {
    event.preventDefault();
    void importAddress(editor, text);
  } else if (!isTyping && holdsNotes(text)) {
    event.preventDefault();
    void importNotes(editor, text);
  }
}

/** Takes files, and addresses, that are dropped or pasted anywhere on the page. */
export function DropAnywhere(): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const targetRow = useFeedback((feedback) => feedback.targetRow);
  const hasPet = usePet(Boolean);

  useEffect(() => {
    const listening = new AbortController();
    // Captured, so that lists with their own drag and drop cannot swallow a file.
    const options = { capture: true, signal: listening.signal };
    const onDrag = (event: DragEvent): void => {
      if (!holdsFiles(event.dataTransfer)) return;
      event.preventDefault();
      event.stopPropagation();
      const [stays, row] = [
        event.type === 'dragleave' ? event.relatedTarget !== null : event.type !== 'drop',
        rowUnder(editor, clientPoint(event)),
      ];
      setIsOver(stays);
      editor.showFeedback(stays ? { targetRow: row } : {});
      if (event.type === 'drop')
        importTransfer(event, event.dataTransfer, { row, on: openedPointUnder(editor, clientPoint(event)) });
    };
    let pointer: Point | null = null;
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, options);
    // Not captured, so that the studio's own drags come first.
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, takeDraggedText, listening);
    addEventListener('pointermove', (event) => (pointer = clientPoint(event)), options);
    addEventListener('paste', (event) => importPaste(event, pointer), options);
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="drop-veil" data-on-row={targetRow !== undefined}>
        <Upload size={32} aria-hidden />
        <span>
          {targetRow === undefined
            ? t(hasPet ? 'import.dropOffRows' : 'import.dropNow')
            : t('import.dropOnRow', { row: rowName(editor.project, targetRow) })}
        </span>
      </div>
    )
  );
}
