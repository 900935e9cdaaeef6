import type { ReactNode } from 'react';
import { cellsIn, stylesIn, type Scope } from '../../../atlas/style/edits';
import { changesColour, FINISH_SETTINGS } from '../../../atlas/style/look';
import { useProject } from '../../page/hooks';
import { StyleFold } from '../../parts/StyleFold';
import { ColourSettings } from './ColourSettings';
import { FinishSettings } from './FinishSettings';
import './styling.css';

/** The style of the pet, of a row or of some frames. */
export function StyleParts({ scope }: { readonly scope: Scope }): ReactNode {
  const project = useProject();
  const { own } = stylesIn(project, scope);
  const cells = cellsIn(project, scope);
  const isPet = scope.of === 'pet';
  // A swatch that is chosen in one row means nothing in the next.
  const key = JSON.stringify(scope);
  if (!cells.some((cell) => project.cells[cell])) return null;
  return (
    <>
      <StyleFold
        part="colour"
        isUsed={changesColour(own) || cells.some((cell) => project.cells[cell]?.matches)}
      >
        <ColourSettings key={key} scope={scope} />
      </StyleFold>
      <StyleFold
        part="finish"
        isUsed={
          FINISH_SETTINGS.some((name) => name in own) || (isPet && !!(project.pixelGrid ?? project.fillsCell))
        }
      >
        <FinishSettings key={key} scope={scope} />
      </StyleFold>
    </>
  );
}
