import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';
import { ChoosePetDialog } from './ChoosePetDialog';
import { FacingDialog } from './FacingDialog';
import { MappingDialog } from './MappingDialog';
import { StrangersDialog } from './StrangersDialog';
import { TrimDialog } from './TrimDialog';
import './importing.css';

addFeature({
  dialogs: { address: lazy(() => import('./AddressDialog')) },
  questions: {
    pet: ChoosePetDialog,
    trim: (asking) => <TrimDialog key={asking.given.video.path} {...asking} />,
    strangers: StrangersDialog,
    mapping: MappingDialog,
    facing: (asking) => <FacingDialog key={asking.given.figures[0].name} {...asking} />,
  },
});
