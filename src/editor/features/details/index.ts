import { addFeature } from '../../parts/Slot';
import { MoreDetails } from './MoreDetails';

addFeature({
  slots: { belowDetails: MoreDetails },
});
