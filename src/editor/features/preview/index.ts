import { addFeature } from '../../parts/Slot';
import { Preview } from './Preview';

addFeature({
  slots: { preview: Preview },
});
