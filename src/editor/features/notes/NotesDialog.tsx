import { useState, type ReactNode } from 'react';
import { say, t } from '../../../messages';
import { receiveNotes } from '../../model/verbs/receiveNotes';
import { editor } from '../../page/editor';
import { openPicker } from '../../page/pickers';
import { useWork } from '../../parts/useWork';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';

/** For a phone, which can paste only into a field. */
export default function NotesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const { isBusy, problem, start } = useWork();
  const actions = (
    <>
      <Button onPress={() => openPicker('files')}>{t('notes.chooseFile')}</Button>
      <Button
        look="primary"
        isDisabled={isBusy || text.trim() === ''}
        onPress={() => start(() => receiveNotes(editor, text))}
      >
        {t('notes.addThem')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('notes.addTitle')} onClose={onClose} actions={actions}>
      <TextField
        label={t('notes.paste')}
        hint={problem ? say(problem) : t('notes.pasteHint')}
        isInvalid={!!problem}
        rows={6}
        value={text}
        onChange={setText}
        autoFocus
      />
    </Dialog>
  );
}
