import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { isShippable, refusalsOfPet, type Outlook } from '../../core/check';
import type { Target } from '../../hosts/target';
import { TARGETS } from '../../hosts/targets';
import { portable } from '../../hosts/targets/portable';
import { say, t, type Message } from '../../messages';
import { useOutlooks } from '../download/useOutlooks';
import { Dialog } from '../ui/Dialog';
import { TargetPanel } from './TargetPanel';
import './targets.css';

const exportOf = (outlook: Outlook): 'hasErrors' | 'exportsChanged' | 'exportsAsItIs' =>
  !isShippable(outlook) ? 'hasErrors' : outlook.losses.length > 0 ? 'exportsChanged' : 'exportsAsItIs';

export default function TargetsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { project, outlooks, sheetByteLength, problem } = useOutlooks(TARGETS);
  // The first target converts nothing in the sheet, so its cells are the pet's own.
  const reasonsOf = (target: Target): Message[] =>
    refusalsOfPet(project, outlooks[0].cells, target, sheetByteLength);
  const [id, setId] = useState<string>(portable.id);
  const chosen = outlooks.find(({ target }) => target.id === id);
  return (
    <Dialog title={t('command.targets')} width="wide" onClose={onClose}>
      <div className="targets">
        <ListBox
          aria-label={t('targets.list')}
          selectionMode="single"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={[id]}
          onSelectionChange={(keys) => setId(String([...keys][0]))}
        >
          {outlooks.map((outlook) => {
            const { target } = outlook;
            const isAccepted = reasonsOf(target).length === 0;
            const Icon = isShippable(outlook) ? CircleCheck : isAccepted ? TriangleAlert : CircleAlert;
            const tone = isAccepted === isShippable(outlook) ? (isAccepted ? 'accent' : 'error') : 'warning';
            return (
              <ListBoxItem
                key={target.id}
                id={target.id}
                className="menu-item"
                textValue={say(target.name)}
                data-tone={tone}
              >
                <Icon size={16} aria-hidden />
                <span>
                  {say(target.name)}{' '}
                  <span className="field-hint">
                    {t(isAccepted ? 'targets.accepted' : 'targets.refused')} ·{' '}
                    {t(`targets.${exportOf(outlook)}`)}
                  </span>
                </span>
              </ListBoxItem>
            );
          })}
        </ListBox>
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
