import { delay, noop } from 'es-toolkit';
import { inOutfit, OWN_LOOK } from '../../../atlas/outfits/wear';
import type { Editor } from '../../model/editor';

/** A pause this long after an edit is taken as a chance to encode. */
const PAUSE_MS = 1500;

const ART = ['cells', 'layout', 'style', 'rowStyles', 'layers', 'pixelGrid', 'fit'] as const;

/** So that Download is instant. The next change to the art stops it, and a failure is left for Download to report. */
export function encodeAhead(editor: Editor): void {
  let stale = new AbortController();
  const restart = (): void => {
    stale.abort();
    const { signal } = (stale = new AbortController());
    const { encode } = editor.engine.context({ signal, priority: 'background' });
    if (editor.session.pet)
      delay(PAUSE_MS, { signal })
        .then(() => encode(inOutfit(OWN_LOOK)(editor.project), 'usual'))
        .catch(noop);
  };
  editor.session.onSwitched(restart);
  editor.session.onEdited(
    (project, before) => ART.some((part) => project[part] !== before[part]) && restart(),
  );
  restart();
}
