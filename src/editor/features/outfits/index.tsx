import { lazy, Suspense, type ReactNode } from 'react';
import { outfitOf, wornOf } from '../../../atlas/outfits/wear';
import type { Scope } from '../../../atlas/style/edits';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject, useProjectPart } from '../../page/hooks';
import { OutfitSelect } from '../../parts/OutfitSelect';
import { addFeature } from '../../parts/Slot';
import { StyleFold } from '../../parts/StyleFold';
import { outfitCommands, putOnOutfit } from './outfitCommands';

import './outfits.css';

const OutfitList = lazy(() => import('./OutfitList'));

function OutfitsPart({ scope }: { readonly scope: Scope }): ReactNode {
  const project = useProject();
  const worn = outfitOf(project, wornOf(project));
  if (scope.of !== 'pet')
    return (
      worn && (
        <p className="field-hint inspector-part">
          {t(worn.art ? 'outfit.editsDrawn' : 'outfit.edits', { name: worn.name })}
        </p>
      )
    );
  return (
    (project.outfits ?? project.cells.some(Boolean)) && (
      <StyleFold part="outfits" isUsed={!!project.outfits}>
        <Suspense>
          <OutfitList />
        </Suspense>
      </StyleFold>
    )
  );
}

function OutfitSwitch(): ReactNode {
  return (
    <span className="outfit-switch">
      <OutfitSelect
        isLabelHidden
        value={useProjectPart(wornOf)}
        onChange={(key) => putOnOutfit(editor, key)}
      />
    </span>
  );
}

addFeature({
  commands: { tools: Object.values(outfitCommands) },
  dialogs: {
    sideBySide: lazy(() => import('./SideBySide')),
    schedule: lazy(() => import('./ScheduleDialog')),
  },
  slots: { style: OutfitsPart, petBar: OutfitSwitch, phoneTop: OutfitSwitch },
});
