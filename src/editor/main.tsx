import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { msg } from '../messages';
import { preferredLanguage } from '../browser/language';
import { getReadySoon } from './getReady';
import { importOwnAddress } from './importing/importAddress';
import { App } from './shell/App';
import { Crashed } from './shell/Crashed';
import { speak } from './state/language';
import { runTask } from './state/task';
import { reopenLastPet, startAutosave } from './storage/autosave';
import '@fontsource-variable/inter';
import '../browser/theme.css';
import './ui/controls.css';
import './ui/fields.css';
import './ui/overlays.css';

startAutosave();
getReadySoon();
// Without its catalogue, a language falls back to English.
await speak(preferredLanguage()).catch(() => undefined);
// As a task, so that a file dropped straight away is added to the pet that was open.
const ready = runTask(msg('task.opening'), msg('notice.openFailed'), reopenLastPet);

importOwnAddress();
addEventListener('hashchange', importOwnAddress);

createRoot(document.getElementById('studio') as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary FallbackComponent={Crashed}>
      <App ready={ready} />
    </ErrorBoundary>
  </StrictMode>,
);
