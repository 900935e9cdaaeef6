import { MessageSquarePlus } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Tab, TabPanel } from 'react-aria-components';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProjectPart } from '../../page/hooks';
import { addFeature } from '../../parts/Slot';
import { NoteList } from './NoteList';
import { NotePins } from './NotePins';

function NotesTab(): ReactNode {
  const notes = useProjectPart((project) => project.reviewNotes);
  const openCount = notes?.filter(({ isDone }) => !isDone).length ?? 0;
  return (
    notes && (
      <Tab id="notes">
        {t('notes.title')}
        {openCount > 0 && (
          <span className="badge" data-tone="accent">
            {openCount}
          </span>
        )}
      </Tab>
    )
  );
}

addFeature({
  commands: {
    general: [
      { label: 'command.addNotes', icon: MessageSquarePlus, run: ({ view }) => view.openDialog('notes') },
    ],
  },
  dialogs: { notes: lazy(() => import('./NotesDialog')) },
  slots: {
    overSheet: NotePins,
    sideTabs: NotesTab,
    sidePanels: () => (
      <TabPanel id="notes">
        <NoteList />
      </TabPanel>
    ),
    phoneTop: () =>
      editor.project.reviewNotes && (
        <section>
          <h2 className="section-title">{t('notes.title')}</h2>
          <NoteList />
        </section>
      ),
  },
});
