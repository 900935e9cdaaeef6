import { moveToTray } from '../../../atlas/edits/cells';
import { clip, pasteClipping, type Clipping } from '../../../atlas/edits/clipping';
import { eraseMarked } from '../../../atlas/edits/marking';
import { blobsOfLoan } from '../../../atlas/takes';
import { msg } from '../../../messages';
import type { Command } from '../../model/command';
import { commit, currentProject } from '../../model/document';
import { holdBlobs } from '../../model/housekeeping';
import { pasteScrap, scrapOf, type Scrap } from '../../model/marking';
import { useTools } from '../../model/tools';
import { selectedFrames, useView } from '../../model/view';

/** Whole frames, or a marked part of one. */
let clipping: Clipping | Scrap | null = null;
holdBlobs(() => (!clipping ? [] : 'patch' in clipping ? [clipping.patch.source] : blobsOfLoan(clipping)));

function copy(): void {
  const [{ marked }, frames] = [useTools.getState(), clip(currentProject(), selectedFrames())];
  clipping = marked ? scrapOf(marked) : frames;
  // Or a picture copied earlier would be pasted in their place.
  void navigator.clipboard
    ?.writeText(frames.frames.map(({ name }) => name).join('\n'))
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
      const { marked } = useTools.getState();
      commit(msg('command.cut'), marked ? eraseMarked(marked) : moveToTray(selectedFrames()));
    },
  },
  paste: {
    label: 'command.paste',
    keys: ['$mod+V'],
    scope: 'sheet',
    isPaste: true,
    isEnabled: () => clipping !== null && useView.getState().cells.length > 0,
    run: () => {
      const { cells } = useView.getState();
      if (clipping && 'patch' in clipping) return pasteScrap(clipping, cells[cells.length - 1]);
      if (clipping) commit(msg('command.paste'), pasteClipping(clipping, cells));
    },
  },
} satisfies Record<string, Command>;
