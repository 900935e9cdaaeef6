import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { t } from '../../messages';
import { Dialog } from '../ui/Dialog';
import { LinkForm } from './LinkForm';
import { PictureForm } from './PictureForm';
import './sharing.css';

export default function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title={t('command.share')} onClose={onClose}>
      <Tabs className="tabs sharing">
        <TabList aria-label={t('share.how')}>
          <Tab id="link">{t('share.live')}</Tab>
          <Tab id="pictures">{t('share.pictures')}</Tab>
        </TabList>
        <TabPanel id="link">
          <LinkForm />
        </TabPanel>
        <TabPanel id="pictures">
          <PictureForm />
        </TabPanel>
      </Tabs>
    </Dialog>
  );
}
