import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { COLUMNS } from '../../atlas/grid';
import type { Cutting, SourceId } from '../../atlas/project';
import { baseName } from '../../import/paths';
import { currentCutting, recut } from '../../arrange/recut';
import { msg, t, type Message } from '../../messages';
import { present } from '../../helpers/lists';
import { appCommands } from '../commands/appCommands';
import { useShortcuts } from '../commands/useShortcuts';
import { compositor } from '../engine';
import { commitWorkedOut, useProject } from '../state/document';
import { record, startHistory, stepBack, stepForward } from '../state/history';
import { showNotice } from '../state/notices';
import { runTask } from '../state/task';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { boxesOf } from './boxEdits';
import { CutsEditor } from './CutsEditor';
import './cuts.css';

type Cuttings = Readonly<Record<SourceId, Cutting>>;

function applyCuttings(changed: Cuttings): Promise<void> {
  return runTask(msg('edit.cuts'), msg('notice.failed'), ({ jobs }) =>
    commitWorkedOut(msg('edit.cuts'), async (before) => {
      let project = before;
      const notes: Message[] = [];
      for (const [id, cutting] of Object.entries(changed)) {
        const result = await recut(project, id, cutting, { jobs, compositor });
        project = result.project;
        notes.push(...result.notes);
      }
      showNotice(notes.length > 0 ? { kind: 'report', title: msg('command.cuts'), lines: notes } : null);
      return project;
    }),
  );
}

export default function CutsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const { sources, cells } = project;
  const stored = useMemo(
    () =>
      new Map(
        Object.keys(project.sources).flatMap((id) =>
          present([currentCutting(project, id)]).map((cutting) => [id, cutting] as const),
        ),
      ),
    [project],
  );
  const ids = [...stored.keys()];
  const [id, setId] = useState(() => {
    const { cells: selected, row } = useView.getState();
    return ids.find((each) => each === cells[selected[0] ?? row * COLUMNS]?.art.source) ?? ids[0];
  });
  const [history, setHistory] = useState(() => startHistory<Cuttings>({}));
  const changed = history.present;
  const setChanged = (next: Cuttings): void => setHistory(record(history, next, msg('edit.cuts')));
  useShortcuts(
    useMemo(
      () => [
        { ...appCommands.undo, isEnabled: undefined, run: () => setHistory(stepBack) },
        { ...appCommands.redo, isEnabled: undefined, run: () => setHistory(stepForward) },
      ],
      [],
    ),
    'dialog',
  );
  const cuttingOf = (each: SourceId): Cutting => changed[each] ?? stored.get(each);
  if (!stored.has(id)) return null;

  const shareBackground = (): void => {
    const keyed = ids.filter((each) => cuttingOf(each).background.key);
    setChanged({
      ...changed,
      ...Object.fromEntries(
        keyed.map((each) => [each, { ...cuttingOf(each), background: cuttingOf(id).background }]),
      ),
    });
  };
  const lacksCuts = Object.values(changed).some(({ lines }) => lines.length === 0);
  const actions = (
    <>
      <IconButton
        icon={Undo2}
        label={t('command.undo')}
        isDisabled={history.past.length === 0}
        onPress={() => setHistory(stepBack)}
      />
      <span className="spacer" />
      {lacksCuts && <span className="field-error">{t('cuts.needsOne')}</span>}
      <Button onPress={onClose}>{t('ui.cancel')}</Button>
      <Button
        look="primary"
        isDisabled={lacksCuts}
        onPress={() => {
          onClose();
          void applyCuttings(changed);
        }}
      >
        {t('cuts.apply')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('command.cuts')} width="full" onClose={onClose} actions={actions}>
      <div className="cuts">
        <ListBox
          className="cuts-list"
          aria-label={t('cuts.pictures')}
          selectionMode="single"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={[id]}
          onSelectionChange={(keys) => setId(String([...keys][0]))}
        >
          {ids.map((each) => (
            <ListBoxItem key={each} id={each} className="menu-item" textValue={sources[each].name}>
              <span>{baseName(sources[each].name)}</span> <small>{boxesOf(cuttingOf(each)).length}</small>
            </ListBoxItem>
          ))}
        </ListBox>
        <CutsEditor
          key={id}
          id={id}
          source={sources[id]}
          cutting={cuttingOf(id)}
          onChange={(cutting) => setChanged({ ...changed, [id]: cutting })}
        >
          {ids.length > 1 && cuttingOf(id).background.key && (
            <Button look="small" onPress={shareBackground}>
              {t('background.everywhere')}
            </Button>
          )}
        </CutsEditor>
      </div>
    </Dialog>
  );
}
