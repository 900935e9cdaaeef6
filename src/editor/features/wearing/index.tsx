import { lazy, Suspense, type ReactNode } from 'react';
import { cellsIn, stylesIn, type Scope } from '../../../atlas/style/edits';
import { useProject } from '../../page/hooks';
import { addFeature } from '../../parts/Slot';
import { StyleFold } from '../../parts/StyleFold';
import { LayerInspector } from './LayerInspector';
import { PROP_COMMANDS } from './propCommands';
import { ThingDialog } from './ThingDialog';
import { keepTracking } from './tracking';

const Wardrobe = lazy(() => import('./Wardrobe'));

function WornPart({ scope }: { readonly scope: Scope }): ReactNode {
  const project = useProject();
  const isUsed = scope.of === 'pet' ? !!project.layers : !!stylesIn(project, scope).own.wears;
  return (
    cellsIn(project, scope).some((cell) => project.cells[cell]) && (
      <StyleFold part="wear" isUsed={isUsed}>
        <Suspense>
          <Wardrobe scope={scope} />
        </Suspense>
      </StyleFold>
    )
  );
}

addFeature({
  commands: { tools: PROP_COMMANDS },
  dialogs: { mask: lazy(() => import('./MaskDialog')) },
  questions: { thing: ThingDialog },
  slots: { style: WornPart, layer: LayerInspector },
  start: keepTracking,
});
