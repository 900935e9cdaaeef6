import { Sparkles } from 'lucide-react';
import { lazy } from 'react';
import { editor } from '../../page/editor';
import { addFeature } from '../../parts/Slot';
import { PoseOptions } from './PoseOptions';
import { PosePins } from './PosePins';

addFeature({
  commands: {
    rows: [{ label: 'command.animate', icon: Sparkles, run: ({ view }) => view.openDialog('animate') }],
  },
  dialogs: { animate: lazy(() => import('./AnimateDialog')), rig: lazy(() => import('./RigDialog')) },
  slots: { onCanvas: PosePins, toolOptions: () => editor.tools.state.tool === 'pose' && <PoseOptions /> },
});
