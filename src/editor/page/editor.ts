import { noop } from 'es-toolkit';
import { prefersStillness } from '../../browser/playback';
import { saveFile } from '../../browser/saveFile';
import { Engine } from '../../core/engine';
import { Editor } from '../model/editor';
import { browserHolds } from '../storage/holds';
import { settleField } from '../ui/fields';
import { askForFiles } from './pickers';
import { forgetMeasurements, pool, startChecker } from './threads';

/** Too small for the sheet and its panels, whichever way it is held. */
export const phone = matchMedia('(width < 700px), (height < 460px)');

const engine = new Engine(pool.jobs, {
  loadModel: async (...given) => (await import('./fetchModel')).fetchModel(...given),
  startChecker,
});

/** This tab's. Only components and hooks reach for it: everything else is handed an editor. */
export const editor = new Editor(engine, {
  databaseName: 'petsmith',
  holds: browserHolds(),
  purges: new BroadcastChannel('petsmith purges'),
  settleField,
  askForFiles,
  saveFile,
  drawSvg: async (...given) => (await import('./drawSvg')).drawSvg(...given),
  copyText: (text) => void navigator.clipboard?.writeText(text).catch(noop),
  prefersStillness,
  isPhone: () => phone.matches,
});

editor.session.store.subscribe(
  ({ pet }, { pet: before }) => before && pet?.visit !== before.visit && forgetMeasurements(),
);
