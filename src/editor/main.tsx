import '@fontsource-variable/inter';
import '../viewer/theme.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { msg } from '../messages';
import { pool } from './engine';
import { importOwnAddress } from './importing/importAddress';
import { App } from './shell/App';
import { runTask } from './state/task';
import { reopenLastPet, startAutosave } from './storage/autosave';

startAutosave();
pool.warmUp();
// As a task, so that a file dropped straight away is added to the pet that was open.
const ready = runTask(msg('task.opening'), msg('notice.openFailed'), reopenLastPet);

importOwnAddress();
addEventListener('hashchange', importOwnAddress);

createRoot(document.getElementById('studio') as HTMLElement).render(
  <StrictMode>
    <App ready={ready} />
  </StrictMode>,
);
