import { difference } from 'es-toolkit';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cutting, Picture } from '../../../atlas/project';
import { greatest } from '../../../helpers/numbers';
import { t } from '../../../messages';
import { inset, unionOf } from '../../../pixels/geometry';
import { wholeOf, type Rect } from '../../../pixels/pixels';
import { Button } from '../../ui/Button';
import { boxesOf, halvesOf, slicedByGrid, withBoxes } from './boxEdits';
import { SliceByGrid } from './SliceByGrid';

interface Props {
  readonly source: Picture;
  readonly cutting: Cutting;
  readonly selected: readonly Rect[];
  readonly onChange: (cutting: Cutting, selected: readonly Rect[]) => void;
  readonly onFindAgain: () => void;
}

export function BoxButtons({ source, cutting, selected, onChange, onFindAgain }: Props): ReactNode {
  const replace = (gone: readonly Rect[], added: readonly Rect[]): void =>
    onChange(withBoxes(cutting, [...difference(boxesOf(cutting), gone), ...added]), added);
  const middle = inset(wholeOf(source), Math.floor(Math.min(source.width, source.height) / 3));
  const grid = {
    columns: greatest([1, ...cutting.lines.map(({ boxes }) => boxes.length)]),
    rows: cutting.lines.length || 1,
  };
  return (
    <>
      <Button look="small" icon={Plus} onPress={() => replace([], [middle])}>
        {t('cuts.add')}
      </Button>
      <Button
        look="small"
        isDisabled={selected.length === 0}
        onPress={() => replace(selected, selected.flatMap(halvesOf))}
      >
        {t('cuts.split')}
      </Button>
      <Button
        look="small"
        isDisabled={selected.length < 2}
        onPress={() => replace(selected, [unionOf(selected)])}
      >
        {t('cuts.merge')}
      </Button>
      <Button look="small" isDisabled={selected.length === 0} onPress={() => replace(selected, [])}>
        {t('cuts.remove')}
      </Button>
      <SliceByGrid
        picture={source}
        grid={grid}
        onSlice={(...slicing) => onChange(slicedByGrid(cutting, ...slicing), [])}
      />
      <Button look="small" onPress={onFindAgain}>
        {t('cuts.findAgain')}
      </Button>
    </>
  );
}
