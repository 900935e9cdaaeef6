import { isEqual } from 'es-toolkit';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { colourUnder, isExample, markRegion, withReach } from '../../../arrange/trackRegions';
import { inOrder, type Project } from '../../../atlas/project';
import { cellsIn, swapColour, WHOLE_PET } from '../../../atlas/style/edits';
import { regionSwapsOf, withoutUnusedRegions, type RegionSwap } from '../../../atlas/style/regions';
import { msg, t } from '../../../messages';
import type { Colour } from '../../../pixels/colour';
import type { Point } from '../../../pixels/pixels';
import { editor } from '../../page/editor';
import { useProject, useView } from '../../page/hooks';
import { FramesDialog } from '../../parts/FramesDialog';
import { editing, LiveColour, LiveSlider } from '../../parts/live';
import { IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Slider } from '../../ui/Slider';

const EDIT = msg('region.edit');

const MODES = ['add', 'remove'] as const;

/** Far from the part's own colour, so that what has been taken shows at once. */
const standOut = ([red, , blue]: Colour): Colour => (red > blue + 30 ? [60, 110, 230] : [220, 60, 70]);

/** Recolours one part of the pet. A click in one frame finds it in all, and one in another corrects that frame. */
export default function RegionDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [project, region] = [useProject(), useView((view) => view.region ?? 0)];
  const drawn = cellsIn(project, WHOLE_PET).filter((each) => project.cells[each]);
  const [cell, setCell] = useState(editor.view.frames.at(-1) ?? drawn[0]);
  const [hasMissed, setHasMissed] = useState(false);
  const [mode, setMode] = useState<(typeof MODES)[number]>('add');
  const [size, setSize] = useState(10);
  const [alsoTeaches, setAlsoTeaches] = useState(false);
  const isLead = isExample(project, region, cell);
  const swapIn = (pet: Project): RegionSwap | undefined =>
    regionSwapsOf(pet).find((each) => each.region === region);
  const swap = swapIn(project);
  const mark = (path: readonly Point[]): Promise<unknown> =>
    editor.commitWorkedOut(EDIT, async (before) => {
      const from = await colourUnder(before, cell, path[0], editor.compositor);
      const part = swapIn(before) ?? (from && { from, to: standOut(from), region });
      const after =
        part &&
        (await markRegion(
          swapColour(WHOLE_PET, part)(before),
          part,
          cell,
          { path, radius: size / 2, adds: mode === 'add' || !swapIn(before), teaches: isLead || alsoTeaches },
          editor.engine.context(),
        ));
      const [was, is] = [before, after].map((pet) => pet?.cells[cell]?.regions?.[region]?.runs ?? []);
      setHasMissed(isEqual(was, is));
      return { project: after && !isEqual(was, is) ? after : before };
    });
  return (
    <FramesDialog
      title={t('region.edit')}
      lead={t(
        hasMissed ? 'region.missed' : !isLead ? 'region.correct' : swap ? 'region.example' : 'region.lead',
      )}
      cells={drawn}
      cell={cell}
      onPick={setCell}
      onClose={onClose}
      pad={{ size, onStroke: (path) => editor.perform(() => mark(path)) }}
    >
      {swap && (
        <div className="tool-options">
          <Segmented
            label={t('region.mode')}
            value={mode}
            onChange={setMode}
            options={MODES.map((value) => ({ value, label: t(`region.${value}`) }))}
          />
          <LiveColour
            label={t('style.swapTo')}
            value={swap.to}
            {...editing(EDIT, (to: Colour) => swapColour(WHOLE_PET, { ...swap, to }))}
          />
          <IconButton
            icon={Trash2}
            label={t('style.unswap')}
            onPress={() =>
              editor.commit(
                EDIT,
                inOrder(swapColour(WHOLE_PET, { ...swap, to: swap.from }), withoutUnusedRegions),
              )
            }
          />
          <Slider
            label={t('region.brush')}
            least={2}
            most={40}
            value={size}
            text={`${size} px`}
            onChange={setSize}
          />
          {!isLead && <Checkbox label={t('region.teaches')} isOn={alsoTeaches} onChange={setAlsoTeaches} />}
          <LiveSlider
            label={t('style.reach')}
            least={30}
            most={200}
            unit="%"
            value={Math.round(100 * (swap.reach ?? 1))}
            onSettle={(percent) =>
              editor.perform(() =>
                editor.commitWorkedOut(EDIT, async (before) => ({
                  project: await withReach(
                    before,
                    { ...swap, reach: percent / 100 },
                    editor.engine.context(),
                  ),
                })),
              )
            }
          />
        </div>
      )}
    </FramesDialog>
  );
}
