import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { preferredLanguage } from '../browser/language';
import { importOwnAddress } from './features/importing/importAddress';
import { getReadySoon } from './getReady';
import { reopenLastPet, watchSaving } from './model/autosave';
import { reportStrayFailures } from './model/dispatch';
import { startHousekeeping } from './model/housekeeping';
import { speak } from './model/language';
import { App } from './shell/App';
import { Crashed } from './shell/Crashed';
import { settleFieldsOnPress } from './ui/fields';
import '@fontsource-variable/inter';
import '../browser/theme.css';
import './ui/controls.css';
import './ui/fields.css';
import './ui/overlays.css';

reportStrayFailures();
settleFieldsOnPress();
watchSaving();
startHousekeeping();
getReadySoon();
// Without its catalogue, a language falls back to English.
await speak(preferredLanguage()).catch(() => undefined);
// It runs as a task, so that a file dropped straight away is added to the pet that was open.
const ready = reopenLastPet();

importOwnAddress();
addEventListener('hashchange', importOwnAddress);

createRoot(document.getElementById('studio') as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary FallbackComponent={Crashed}>
      <App ready={ready} />
    </ErrorBoundary>
  </StrictMode>,
);
