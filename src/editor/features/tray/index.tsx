import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { addFeature } from '../../parts/Slot';
import { MenuItem } from '../../ui/Menu';
import { keepDonor, openStoredDonor } from './donor';
import { TrayDock } from './Tray';
import { trayCommands } from './trayCommands';

addFeature({
  commands: { tray: Object.values(trayCommands) },
  slots: {
    left: TrayDock,
    otherPetMenu: ({ petKey, leaveFor }) => (
      <MenuItem onAction={leaveFor(() => openStoredDonor(editor, petKey))}>{t('remix.inTray')}</MenuItem>
    ),
  },
  start: keepDonor,
});
