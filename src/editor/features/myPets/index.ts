import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';

addFeature({
  dialogs: { myPets: lazy(() => import('./MyPetsDialog')) },
});
