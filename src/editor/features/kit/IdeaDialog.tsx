import { ImagePlus, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Idea } from '../../../atlas/project';
import { petFromIdea } from '../../../core/kit/petFromIdea';
import type { InputFile } from '../../../import/file';
import { baseName } from '../../../helpers/paths';
import { msg, say, t } from '../../../messages';
import { catchDrops } from '../../page/dropCatcher';
import { editor } from '../../page/editor';
import { useWork } from '../../parts/useWork';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { IdeaFields } from './IdeaFields';
import './kit.css';

/** It outlives the dialog, so that a stray Escape costs no typing. */
const useIdea = create<Idea>(() => ({ description: '', style: 'sticker' }));

export default function IdeaDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const idea = useIdea();
  const [reference, setReference] = useState<readonly InputFile[]>([]);
  const work = useWork();
  // While it is open, a picture that is dropped or pasted is the reference rather than an import.
  useEffect(() => catchDrops(setReference), []);
  const start = (): void =>
    work.start(async (signal) => {
      const project = await petFromIdea(idea, reference, editor.engine.context({ signal }));
      signal.throwIfAborted();
      useIdea.setState(useIdea.getInitialState(), true);
      editor.session.start(project);
      editor.view.inspectRow(0);
      editor.view.showTab('inspector');
      editor.notices.show({ kind: 'report', title: msg('kit.started'), lines: [], isAboutPet: true });
    });
  const choose = async (): Promise<void> => setReference(await editor.host.askForFiles({ multiple: true }));
  const actions = (
    <Button look="primary" isDisabled={idea.description.trim() === '' || work.isBusy} onPress={start}>
      {t('kit.make')}
    </Button>
  );
  return (
    <Dialog title={t('kit.start')} onClose={onClose} actions={actions}>
      <p className="muted">{t('kit.lead')}</p>
      <div className="form">
        <IdeaFields idea={idea} onChange={(next) => useIdea.setState(next, true)} autoFocus />
        <div className="button-row">
          <Button look="small" icon={ImagePlus} onPress={() => editor.perform(choose)}>
            {t('kit.chooseReference')}
          </Button>
          <span className="field-hint one-line">
            {reference.length > 0
              ? reference.map(({ path }) => baseName(path)).join(', ')
              : t('kit.referenceHint')}
          </span>
          {reference.length > 0 && (
            <IconButton icon={X} label={t('kit.noReference')} onPress={() => setReference([])} />
          )}
        </div>
        {work.problem && (
          <p className="field-error" role="alert">
            {say(work.problem)}
          </p>
        )}
      </div>
    </Dialog>
  );
}
