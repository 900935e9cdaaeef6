import { CircleAlert, CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { isShippable, type Outlook } from '../../core/check';
import { TARGETS } from '../../hosts/targets';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { useOutlooks } from '../download/useOutlooks';
import { Dialog } from '../ui/Dialog';
import { TargetPanel } from './TargetPanel';
import './targets.css';

const LOOKS = {
  accepted: [CircleCheck, 'accent'],
  changed: [CircleCheck, 'warning'],
  refused: [CircleAlert, 'error'],
} as const;

const verdictOf = (outlook: Outlook): keyof typeof LOOKS =>
  !isShippable(outlook) ? 'refused' : outlook.losses.length > 0 ? 'changed' : 'accepted';

export default function TargetsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { project, outlooks, problem } = useOutlooks(TARGETS);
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
            const [{ target }, verdict] = [outlook, verdictOf(outlook)];
            const [Icon, tone] = LOOKS[verdict];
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
                  {say(target.name)} <span className="field-hint">{t(`targets.${verdict}`)}</span>
                </span>
              </ListBoxItem>
            );
          })}
        </ListBox>
        {chosen && <TargetPanel key={id} project={project} outlook={chosen} problem={problem} />}
      </div>
    </Dialog>
  );
}
