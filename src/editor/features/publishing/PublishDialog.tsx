import { partition } from 'es-toolkit';
import { CircleAlert, CircleCheck, CircleDashed, Images, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import type { Project } from '../../../atlas/projectSchema';
import { storedChoice } from '../../../browser/storedChoice';
import { isShippable, refusalsOfPet, type Outlook } from '../../../core/check';
import { lacksRequiredField } from '../../../hosts/listing';
import type { Target } from '../../../hosts/target';
import { TARGETS } from '../../../hosts/targets';
import { say, t, type Message, type PlainKey } from '../../../messages';
import { useProject } from '../../page/hooks';
import { useOutlooks } from '../../parts/useOutlooks';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { useSettled } from '../../ui/useSettled';
import { PictureForm } from './PictureForm';
import { TargetPanel } from './TargetPanel';
import './publishing.css';

const PICTURES = 'pictures';
const lastPlace = storedChoice('publishTo');

/** What the target makes of the pet as it stands, and of its export, in one phrase. */
function verdictOf(outlook: Outlook, project: Project, isAccepted: boolean): PlainKey {
  if (lacksRequiredField(outlook.target, project)) return 'targets.needsDetails';
  if (!isShippable(outlook)) return isAccepted ? 'targets.acceptedWithErrors' : 'targets.hasErrors';
  if (!isAccepted) return 'targets.converted';
  return outlook.losses.length > 0 ? 'targets.acceptedChanged' : 'targets.accepted';
}

export default function PublishDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { project, outlooks, sheetByteLength, problem } = useOutlooks(useSettled(useProject()), TARGETS);
  const places = [
    ...TARGETS.map(({ id, name }) => ({ value: id, label: say(name) })),
    { value: PICTURES, label: t('publish.pictures') },
  ];
  const [id, setId] = useState(
    () => (places.find(({ value }) => value === lastPlace.recall()) ?? places[0]).value,
  );
  const choose = (next: string): void => {
    setId(next);
    lastPlace.remember(next);
  };
  const chosen = outlooks.find(({ target }) => target.id === id);
  // The first target converts nothing in the sheet, so its cells are the pet's own.
  const reasonsOf = (target: Target): Message[] =>
    refusalsOfPet(project, outlooks[0].cells, target, sheetByteLength);
  const [galleries, apps] = partition(TARGETS, ({ listing }) => !!listing);
  const item = (target: Target): ReactNode => {
    const outlook = outlooks.find((each) => each.target === target);
    return (
      <PlaceItem
        key={target.id}
        target={target}
        project={project}
        outlook={outlook}
        isAccepted={!outlook || reasonsOf(target).length === 0}
      />
    );
  };

  return (
    <Dialog title={t('publish.title')} width="fitted" onClose={onClose}>
      <div className="targets">
        <Select label={t('publish.where')} value={id} options={places} onChange={choose} />
        <ListBox
          aria-label={t('publish.where')}
          selectionMode="single"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={[id]}
          onSelectionChange={(keys) => choose(String([...keys][0]))}
        >
          <ListBoxSection>
            <Header>{t('publish.galleries')}</Header>
            {galleries.map(item)}
            <ListBoxItem id={PICTURES} className="menu-item" textValue={t('publish.pictures')}>
              <Images size={16} aria-hidden /> {t('publish.pictures')}
            </ListBoxItem>
          </ListBoxSection>
          <ListBoxSection>
            <Header>{t('publish.apps')}</Header>
            {apps.map(item)}
          </ListBoxSection>
        </ListBox>
        {id === PICTURES && <PictureForm />}
        {chosen && (
          <TargetPanel
            key={id}
            project={project}
            outlook={chosen}
            reasons={reasonsOf(chosen.target)}
            problem={problem}
          />
        )}
      </div>
    </Dialog>
  );
}

function PlaceItem({
  target,
  project,
  outlook,
  isAccepted,
}: {
  readonly target: Target;
  readonly project: Project;
  readonly outlook?: Outlook;
  readonly isAccepted: boolean;
}): ReactNode {
  const isReady = !outlook || (isShippable(outlook) && !lacksRequiredField(target, project));
  const Icon = !outlook ? CircleDashed : isReady ? CircleCheck : isAccepted ? TriangleAlert : CircleAlert;
  const tone = isAccepted === isReady ? (isAccepted ? 'accent' : 'error') : 'warning';
  return (
    <ListBoxItem id={target.id} className="menu-item" textValue={say(target.name)} data-tone={tone}>
      <Icon size={16} aria-hidden />
      <span>
        {say(target.name)}{' '}
        <span className="field-hint">
          {t(outlook ? verdictOf(outlook, project, isAccepted) : 'task.working')}
        </span>
      </span>
    </ListBoxItem>
  );
}
