import { useState, type ReactNode } from 'react';
import { t } from '../../../messages';
import { posingNow, rerig } from '../../model/verbs/posing';
import { editor } from '../../page/editor';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { BodyOptions } from './BodyOptions';
import { RigEditor } from './RigEditor';
import { useRigEdits } from './useRigEdits';
import './puppet.css';

/** The pins of the frame that is being posed. */
export default function RigDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [posing] = useState(() => posingNow(editor));
  const edits = useRigEdits();
  const apply = (): void => {
    const rig = edits.settled;
    if (posing && rig) editor.perform(() => rerig(editor, posing, rig));
    onClose();
  };
  return (
    <Dialog
      title={t('rig.title')}
      hasUnapplied={!!edits.settled}
      onClose={onClose}
      actions={
        <Button look="primary" onPress={apply}>
          {t('cuts.apply')}
        </Button>
      }
    >
      {posing && (
        <>
          <RigEditor drawing={posing.drawing} edits={edits} />
          <BodyOptions rig={edits.shown ?? posing.drawing.rig} onChange={edits.settle} />
        </>
      )}
    </Dialog>
  );
}
