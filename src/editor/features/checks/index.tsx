import { WandSparkles } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Tab, TabPanel } from 'react-aria-components';
import { t } from '../../../messages';
import { useFindings } from '../../page/hooks';
import { addFeature } from '../../parts/Slot';
import { Checks } from './Checks';
import { FindingMarks } from './FindingMarks';

function ChecksTab(): ReactNode {
  const findings = useFindings();
  return (
    <Tab id="checks">
      {t('side.checks')}
      {findings.length > 0 && (
        <span className="badge" data-tone={findings[0].severity}>
          {findings.length}
        </span>
      )}
    </Tab>
  );
}

addFeature({
  commands: {
    general: [{ label: 'command.repair', icon: WandSparkles, run: ({ view }) => view.openRepair(['all']) }],
  },
  dialogs: { repair: lazy(() => import('./RepairDialog')) },
  slots: {
    onCanvas: FindingMarks,
    sideTabs: ChecksTab,
    sidePanels: () => (
      <TabPanel id="checks">
        <Checks />
      </TabPanel>
    ),
    phone: () => (
      <section aria-label={t('side.checks')}>
        <h2 className="section-title">{t('side.checks')}</h2>
        <Checks />
      </section>
    ),
  },
});
