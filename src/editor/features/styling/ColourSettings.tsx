import { isEqual, uniqBy } from 'es-toolkit';
import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { tallyOfCell } from '../../../atlas/cellColours';
import { bareCells } from '../../../atlas/renderedCell';
import {
  cellsIn,
  clearStyle,
  setStyle,
  stylesIn,
  swapColour,
  unmatchColours,
  type Scope,
} from '../../../atlas/style/edits';
import { changesColour, COLOUR_SETTINGS, colouringsOf } from '../../../atlas/style/look';
import { regionSwapsOf } from '../../../atlas/style/regions';
import { present } from '../../../helpers/lists';
import { msg, t } from '../../../messages';
import { hexOf, type Colour } from '../../../pixels/colour';
import { labGap, toLab } from '../../../pixels/perceptual';
import { recolouredSwatch, type ColourSwap } from '../../../pixels/recolour';
import { mainColoursOf, sparing } from '../../../pixels/swatches';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { CommandButton } from '../../parts/CommandButton';
import { editing, LiveColour, LiveSlider } from '../../parts/live';
import { Button, IconButton } from '../../ui/Button';
import { SwatchButton } from '../../ui/SwatchButton';

/** In ΔE. */
const SAME_SWATCH = 8;
const EDIT = msg('edit.colour');

export function ColourSettings({ scope }: { readonly scope: Scope }): ReactNode {
  const project = useProject();
  const { own } = stylesIn(project, scope);
  const matchedCells = cellsIn(project, scope).filter((cell) => project.cells[cell]?.matches);
  const percentSlider = (name: 'saturation' | 'lightness'): ReactNode => (
    <LiveSlider
      label={t(`style.${name}`)}
      least={-100}
      most={100}
      unit="%"
      value={Math.round(100 * (own[name] ?? 0))}
      {...editing(EDIT, (percent: number) => setStyle(scope, name, percent / 100 || undefined))}
    />
  );
  return (
    <>
      <Swaps scope={scope} />
      {scope.of === 'pet' && <Regions />}
      <LiveSlider
        label={t('style.hue')}
        least={-180}
        most={180}
        unit="°"
        value={own.hue ?? 0}
        {...editing(EDIT, (hue: number) => setStyle(scope, 'hue', hue || undefined))}
      />
      {percentSlider('saturation')}
      {percentSlider('lightness')}
      {matchedCells.length > 0 && (
        <div className="setting-line">
          <span className="field-hint">{t('style.matched', { count: matchedCells.length })}</span>
          <Button look="quiet small" onPress={() => editor.commit(EDIT, unmatchColours(matchedCells))}>
            {t('style.unmatch')}
          </Button>
        </div>
      )}
      {changesColour(own) && (
        <Button
          look="quiet small"
          icon={Undo2}
          onPress={() => editor.commit(EDIT, clearStyle(scope, COLOUR_SETTINGS))}
        >
          {t('style.resetColour')}
        </Button>
      )}
    </>
  );
}

/** The colours that come into a scope: the art's, as the styles round it have left them. */
function usePalette(scope: Scope): Colour[] {
  const project = useProject();
  const cells = useRendered(
    useShallow((rendered) => present(cellsIn(project, scope).map((cell) => bareCells(rendered.cells)[cell]))),
  );
  const main = useMemo(() => mainColoursOf(cells.map(tallyOfCell)), [cells]);
  const colourings = colouringsOf(stylesIn(project, scope).outer);
  return main.map(({ colour }) => recolouredSwatch(colour, colourings));
}

function Swaps({ scope }: { readonly scope: Scope }): ReactNode {
  const swaps = stylesIn(useProject(), scope).own.swaps?.filter(({ region }) => region === undefined) ?? [];
  const [chosen, setChosen] = useState<Colour | null>(null);
  // Redrawing or rescaling shifts the palette a little, and a swap then still stands for its swatch.
  const colours = usePalette(scope);
  const palette = colours.map((colour) => ({
    colour,
    swap: swaps.find(({ from }) => labGap(toLab(from), toLab(colour)) < SAME_SWATCH),
  }));
  const swatches = uniqBy(
    [
      ...palette.map(
        ({ colour, swap }): ColourSwap => swap ?? sparing(colours, { from: colour, to: colour }),
      ),
      ...swaps,
    ],
    ({ from }) => hexOf(from),
  );
  const swap = swatches.find(({ from }) => isEqual(from, chosen));
  const isChanged = (each: ColourSwap): boolean => swaps.includes(each);
  return (
    <>
      <div className="swatches" role="group" aria-label={t('style.palette')}>
        {swatches.map((each) => (
          <SwatchButton
            key={hexOf(each.from)}
            colour={each.from}
            to={isChanged(each) ? each.to : undefined}
            isOn={each === swap}
            onPress={() => setChosen(each === swap ? null : each.from)}
          />
        ))}
      </div>
      {swap ? (
        <div className="tool-options" key={hexOf(swap.from)}>
          <LiveColour
            label={t('style.swapTo')}
            value={swap.to}
            {...editing(EDIT, (to: Colour) => swapColour(scope, { ...swap, to }))}
          />
          {isChanged(swap) && (
            <>
              <IconButton
                icon={Undo2}
                label={t('style.unswap')}
                onPress={() => editor.commit(EDIT, swapColour(scope, { ...swap, to: swap.from }))}
              />
              <LiveSlider
                label={t('style.reach')}
                least={30}
                most={200}
                unit="%"
                value={Math.round(100 * (swap.reach ?? 1))}
                {...editing(EDIT, (percent: number) => swapColour(scope, { ...swap, reach: percent / 100 }))}
              />
            </>
          )}
        </div>
      ) : (
        <p className="field-hint">{t(`style.paletteHint.${scope.of}`)}</p>
      )}
    </>
  );
}

/** The parts that have a colour of their own, and the way to one more. */
function Regions(): ReactNode {
  const project = useProject();
  return (
    <div className="swatches" role="group" aria-label={t('region.list')}>
      {regionSwapsOf(project).map(({ region, from, to }) => (
        <SwatchButton
          key={region}
          colour={from}
          to={to}
          isOn={false}
          onPress={() => editor.view.set({ dialog: 'region', region })}
        />
      ))}
      <CommandButton command="region.open" isWorded />
    </div>
  );
}
