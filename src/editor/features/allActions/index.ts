import { addFeature } from '../../parts/Slot';
import { AllActions } from './AllActions';
import './allActions.css';

addFeature({
  slots: { allActions: AllActions },
});
