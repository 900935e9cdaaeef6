import { CircleAlert, CircleCheck } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import type { Bytes } from '../../helpers/bytes';
import { TARGETS } from '../../hosts/targets';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { useProject } from '../state/document';
import { Dialog } from '../ui/Dialog';
import { useComputed } from '../ui/useComputed';
import { TargetPanel } from './TargetPanel';
import { outlookFor, verdictOf, weighedOutlookFor, type Outlook } from './verdicts';
import './targets.css';

const LOOKS = {
  accepted: [CircleCheck, 'accent'],
  changed: [CircleCheck, 'warning'],
  refused: [CircleAlert, 'error'],
} as const;

export default function TargetsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const [id, setId] = useState(portable.id);
  const quick = useComputed(
    useCallback(() => Promise.all(TARGETS.map((target) => outlookFor(target, project))), [project]),
  );
  const weighed = useComputed(
    useCallback(async () => {
      const outlooks = [];
      // In turn, so that those with the same layout share one encoding.
      for (const target of TARGETS) outlooks.push(await weighedOutlookFor(target, project));
      return outlooks;
    }, [project]),
  );
  const outlooks: readonly (Outlook & { sheet?: Bytes })[] =
    (weighed.isStale ? undefined : weighed.value) ?? quick.value ?? [];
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
        {chosen && (
          <TargetPanel key={id} outlook={chosen} lossless={chosen.sheet} problem={weighed.problem} />
        )}
      </div>
    </Dialog>
  );
}
