import { isEqual } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { tallyOfCell } from '../../../atlas/cellColours';
import { colouringsOf, stylesAt } from '../../../atlas/style/look';
import { present } from '../../../helpers/lists';
import { t } from '../../../messages';
import { hexOf, parseHex } from '../../../pixels/colour';
import { recolouredSwatch } from '../../../pixels/recolour';
import { paintsOf } from '../../../pixels/swatches';
import { editor } from '../../page/editor';
import { useProject, useTools, useView } from '../../page/hooks';
import { SwatchButton } from '../../ui/SwatchButton';

const MOST_PAINTS = 17;

/** The paint's colour, and the pet's own to choose from. Paint goes on under the style, so each shows as it will come out. */
export function Paints(): ReactNode {
  const project = useProject();
  const colour = useTools((tools) => tools.colour);
  const cell = useView(({ cells }) => cells.at(-1) ?? 0);
  // Those of the moment that the tool was picked up, so that they keep their places as the artist paints.
  const [paints] = useState(() => paintsOf(present(editor.rendered.bare).map(tallyOfCell), MOST_PAINTS));
  const colourings = colouringsOf(stylesAt(project, cell));
  return (
    <div className="swatches" role="group" aria-label={t('tool.swatches')}>
      <input
        type="color"
        aria-label={t('tool.colour')}
        value={hexOf(colour)}
        onChange={({ target }) => editor.tools.set({ colour: parseHex(target.value) })}
      />
      {paints.map((paint) => (
        <SwatchButton
          key={hexOf(paint.colour)}
          colour={recolouredSwatch(paint.colour, colourings)}
          isOn={isEqual(paint.colour, colour)}
          onPress={() => editor.tools.set({ colour: paint.colour })}
        />
      ))}
      {colourings.length > 0 && <span className="field-hint">{t('tool.underStyle')}</span>}
    </div>
  );
}
