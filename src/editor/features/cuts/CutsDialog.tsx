import { sortBy } from 'es-toolkit';
import { Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { currentCutting, rebased, recut, type CuttingDraft } from '../../../arrange/recut';
import { firstCellOf } from '../../../atlas/grid';
import { keyOf, type Cutting, type Picture, type SourceId } from '../../../atlas/project';
import { cutPictures, pictureAt, refOf } from '../../../atlas/takes';
import { present } from '../../../helpers/lists';
import { baseName } from '../../../helpers/paths';
import { msg, say, t, type Message } from '../../../messages';
import { record, startHistory, statesIn, stepBack, stepForward, type History } from '../../model/history';
import { sessionCommands } from '../../model/sessionCommands';
import { editor } from '../../page/editor';
import { useDraft, useProject } from '../../page/hooks';
import { placeOfPicture } from '../../parts/takeNames';
import { useShortcuts } from '../../parts/useShortcuts';
import { useWork } from '../../parts/useWork';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { boxesOf, withSettingsOf } from './boxEdits';
import './cuts.css';
import { CutsEditor } from './CutsEditor';

/** By `keyOf` each picture's ref. */
type Cuttings = Readonly<Record<string, CuttingDraft>>;

const UNCHANGED = startHistory<Cuttings>({});

const mattesIn = (history: History<Cuttings>): SourceId[] =>
  present(
    statesIn(history).flatMap((cuttings) => Object.values(cuttings).map(({ cutting }) => cutting.learned)),
  );

editor.housekeeping.hold(() => editor.drafts.ofAllPets<History<Cuttings>>('cuts').flatMap(mattesIn));

function applyCuttings(changed: Cuttings, onApplied: () => void): Promise<void> {
  const visit = editor.session.pet?.visit;
  return editor.tasks.run(msg('edit.cuts'), msg('notice.failed'), async (tools) => {
    if (editor.session.pet?.visit !== visit) return;
    const done = await editor.commitWorkedOut(msg('edit.cuts'), async (before) => {
      let project = before;
      const notes: Message[] = [];
      for (const ref of cutPictures(before).filter((each) => keyOf(each) in changed)) {
        const result = await recut(
          project,
          ref,
          rebased(changed[keyOf(ref)], currentCutting(project, ref) as Cutting),
          tools,
        );
        project = result.project;
        notes.push(...result.notes);
      }
      return { project, notes };
    });
    if (!done) return;
    onApplied();
    if (cutPictures(done.project).some((ref) => pictureAt(done.project, ref)?.doubt))
      editor.view.openDialog('cuts');
    editor.notices.show(
      done.notes.length > 0 ? { kind: 'report', title: msg('command.cuts'), lines: done.notes } : null,
    );
  });
}

export default function CutsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const stored = useMemo(
    () =>
      new Map(
        sortBy(cutPictures(project), [(ref) => placeOfPicture(project, ref).order]).map((ref) => [
          keyOf(ref),
          {
            place: placeOfPicture(project, ref).name,
            picture: pictureAt(project, ref) as Picture,
            cutting: currentCutting(project, ref) as Cutting,
          },
        ]),
      ),
    [project],
  );
  const ids = [...stored.keys()];
  const [chosen, setChosen] = useState(() => {
    const { cells, row, cutsOf } = editor.view.state;
    const frame = project.cells[cells[0] ?? firstCellOf(row)];
    const selected = cutsOf ?? (frame ? keyOf(refOf(frame)) : '');
    const doubted = ids.filter((each) => stored.get(each)?.picture.doubt);
    return cutsOf || cells.length > 0 || doubted.includes(selected) ? selected : (doubted.at(0) ?? selected);
  });
  const id = stored.has(chosen) ? chosen : ids[0];
  const work = useWork();
  const [draft, setHistory] = useDraft<History<Cuttings>>('cuts');
  // A matte that was only ever in a draft does not outlive a reload.
  const history =
    draft && mattesIn(draft).every((each) => editor.engine.sources.has(each)) ? draft : UNCHANGED;
  const changed = history.present;
  const setChanged = (next: Cuttings): void => setHistory(record(history, next, msg('edit.cuts')));
  useShortcuts(
    useMemo(
      () => [
        { ...sessionCommands.undo, isEnabled: undefined, run: () => setHistory(stepBack(history)) },
        { ...sessionCommands.redo, isEnabled: undefined, run: () => setHistory(stepForward(history)) },
      ],
      [history, setHistory],
    ),
    'dialog',
  );
  const shown = stored.get(id);
  if (!shown) return null;
  const storedCutting = (each: string): Cutting => stored.get(each)?.cutting as Cutting;
  const cuttingOf = (each: string): Cutting =>
    each in changed ? rebased(changed[each], storedCutting(each)) : storedCutting(each);
  const draftOf = (each: string, cutting: Cutting): CuttingDraft => ({
    cutting,
    rows: storedCutting(each).lines.map(({ to }) => to),
  });
  const nameOf = (each: string): string => stored.get(each)?.picture.name ?? '';
  const shareBackground = (): void => {
    const keyed = ids.filter((each) => cuttingOf(each).background.key);
    const { background } = cuttingOf(id);
    setChanged({
      ...changed,
      ...Object.fromEntries(
        keyed.map((each) => [
          each,
          draftOf(each, {
            ...cuttingOf(each),
            background: withSettingsOf(background, cuttingOf(each).background),
          }),
        ]),
      ),
    });
  };
  const discard = (): void => {
    setHistory(null);
    onClose();
  };
  const lacksCuts = Object.values(changed).some(({ cutting }) => cutting.lines.length === 0);
  const actions = (
    <>
      <IconButton
        icon={Undo2}
        label={t('command.undo')}
        isDisabled={history.past.length === 0}
        onPress={() => setHistory(stepBack(history))}
      />
      <IconButton
        icon={Redo2}
        label={t('command.redo')}
        isDisabled={history.future.length === 0}
        onPress={() => setHistory(stepForward(history))}
      />
      <span className="spacer" />
      {lacksCuts && <span className="field-error">{t('cuts.needsOne')}</span>}
      <Button onPress={discard}>{t('ui.cancel')}</Button>
      <Button
        look="primary"
        isDisabled={lacksCuts || work.isBusy}
        onPress={() => {
          onClose();
          // Applying with a doubtful picture in view is the artist's word that it is right.
          const seen = shown.picture.doubt ? { [id]: draftOf(id, cuttingOf(id)) } : {};
          editor.perform(() => applyCuttings({ ...changed, ...seen }, () => setHistory(null)));
        }}
      >
        {t('cuts.apply')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('command.cuts')}
      width="full"
      onClose={discard}
      hasUnapplied={Object.keys(changed).length > 0}
      actions={actions}
    >
      <div className="cuts">
        <ListBox
          className="cuts-list"
          aria-label={t('cuts.pictures')}
          selectionMode="single"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={[id]}
          onSelectionChange={(keys) => {
            work.cancel();
            setChosen(String([...keys][0]));
          }}
        >
          {ids.map((each) => (
            <ListBoxItem key={each} id={each} className="menu-item" textValue={nameOf(each)}>
              <span className="cuts-name">
                {say(stored.get(each)?.place as Message)}{' '}
                <span className="one-line">{baseName(nameOf(each))}</span>
              </span>{' '}
              {stored.get(each)?.picture.doubt && (
                <TriangleAlert size={14} data-tone="warning" role="img" aria-label={t('cuts.needsLook')} />
              )}
              <small>{boxesOf(cuttingOf(each)).length}</small>
            </ListBoxItem>
          ))}
        </ListBox>
        <CutsEditor
          key={id}
          work={work}
          source={shown.picture}
          cutting={cuttingOf(id)}
          onChange={(cutting) => setChanged({ ...changed, [id]: draftOf(id, cutting) })}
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
