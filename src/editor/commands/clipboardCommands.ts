import { moveToTray } from '../../atlas/edits/cells';
import { clip, pasteClipping, type Clipping } from '../../atlas/edits/clipping';
import { blobsOfLoan } from '../../atlas/takes';
import { msg } from '../../messages';
import { commit, currentProject } from '../state/document';
import { useView } from '../state/view';
import { holdBlobs } from '../storage/housekeeping';
import type { Command } from './command';
import { selectedFrames } from './frameCommands';

let clipping: Clipping | null = null;
holdBlobs(() => (clipping ? blobsOfLoan(clipping) : []));

function copy(): void {
  clipping = clip(currentProject(), selectedFrames());
  // Or a picture copied earlier would be pasted in their place.
  void navigator.clipboard
    ?.writeText(clipping.frames.map(({ name }) => name).join('\n'))
    .catch(() => undefined);
}

const hasFrames = (): boolean => selectedFrames().length > 0;

export const clipboardCommands = {
  copy: { label: 'ui.copy', keys: ['$mod+C'], scope: 'sheet', isEnabled: hasFrames, run: copy },
  cut: {
    label: 'command.cut',
    keys: ['$mod+X'],
    scope: 'sheet',
    isEnabled: hasFrames,
    run: () => {
      copy();
      commit(msg('command.cut'), moveToTray(selectedFrames()));
    },
  },
  paste: {
    label: 'command.paste',
    keys: ['$mod+V'],
    scope: 'sheet',
    isPaste: true,
    isEnabled: () => clipping !== null && useView.getState().cells.length > 0,
    run: () => clipping && commit(msg('command.paste'), pasteClipping(clipping, useView.getState().cells)),
  },
} satisfies Record<string, Command>;
