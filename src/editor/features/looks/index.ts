import { Compass } from 'lucide-react';
import { lazy } from 'react';
import { setLayout } from '../../../atlas/edits/cells';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';
import { addFeature } from '../../parts/Slot';

function openLookDial({ commit, view }: Editor): void {
  commit(msg('edit.layout', { layout: 2 }), setLayout(2));
  view.openDialog('looks');
}

addFeature({
  commands: { rows: [{ label: 'command.looks', icon: Compass, run: openLookDial }] },
  dialogs: { looks: lazy(() => import('./LookDial')) },
});
