import { Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../messages';
import { importAddress } from './importAddress';
import { runImport } from './runImport';
import { transferredFiles } from './transferredFiles';
import './importing.css';

const holdsFiles = (transfer: DataTransfer | null): boolean => !!transfer?.types.includes('Files');

function importTransfer(event: Event, transfer: DataTransfer | null): void {
  if (!transfer) return;
  event.preventDefault();
  const files = transferredFiles(transfer);
  void runImport(() => files);
}

function importPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain').trim() ?? '';
  const isTyping = event.target instanceof Element && event.target.closest('input, textarea') !== null;
  if (holdsFiles(event.clipboardData)) importTransfer(event, event.clipboardData);
  else if (!isTyping && /^https?:\/\/\S+$/.test(text)) {
    event.preventDefault();
    void importAddress(text);
  }
}

/** Takes files, and addresses, that are dropped or pasted anywhere on the page. */
export function DropAnywhere(): ReactNode {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    // Captured, so that lists with their own drag and drop cannot swallow a file.
    const options = { capture: true, signal: listening.signal };
    const onDrag = (event: DragEvent): void => {
      if (!holdsFiles(event.dataTransfer)) return;
      event.preventDefault();
      event.stopPropagation();
      setIsOver(event.type === 'dragleave' ? event.relatedTarget !== null : event.type !== 'drop');
      if (event.type === 'drop') importTransfer(event, event.dataTransfer);
    };
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, options);
    addEventListener('paste', importPaste, options);
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="drop-veil">
        <Upload size={32} aria-hidden />
        {t('import.dropNow')}
      </div>
    )
  );
}
