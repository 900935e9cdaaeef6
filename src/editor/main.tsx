import '@fontsource-variable/inter';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { preferredLanguage } from '../browser/language';
import { loadKernels } from '../browser/loadKernels';
import '../browser/theme.css';
import { getReadySoon } from './getReady';
import { importOwnAddress } from './model/verbs/importAddress';
import { reopenLastPet, watchSaving } from './page/autosave';
import { editor } from './page/editor';
import { speak } from './page/language';
import { App } from './shell/App';
import { Crashed } from './shell/Crashed';
import './ui/controls.css';
import { settleFieldsOnPress } from './ui/fields';
import './ui/fields.css';
import './ui/overlays.css';

// What fails outside a command, such as in a drag, is reported too.
addEventListener('unhandledrejection', ({ reason }) => editor.notices.report(reason));
// One without an Error is the browser's own remark, or comes from an extension.
addEventListener('error', ({ error }) => error instanceof Error && editor.notices.report(error));
settleFieldsOnPress();
watchSaving();
editor.housekeeping.start();
// Without its catalogue, a language falls back to English.
await Promise.all([
  speak(preferredLanguage()).catch(() => undefined),
  loadKernels().catch(editor.notices.report),
]);
getReadySoon();
// It runs as a task, so that a file dropped straight away is added to the pet that was open.
const ready = reopenLastPet();

importOwnAddress(editor);
addEventListener('hashchange', () => importOwnAddress(editor));

createRoot(document.getElementById('studio') as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary FallbackComponent={Crashed}>
      <App ready={ready} />
    </ErrorBoundary>
  </StrictMode>,
);
