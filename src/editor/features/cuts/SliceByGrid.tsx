import { clamp } from 'es-toolkit';
import { Grid3x3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog as AriaDialog, DialogTrigger, Popover } from 'react-aria-components';
import type { Grid } from '../../../cutout/figures/tiles';
import { t } from '../../../messages';
import type { Rect, Size } from '../../../pixels/pixels';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/NumberField';

const MOST_TILES_ALONG = 64;

interface Props {
  readonly picture: Size;
  /** What the fields start at. */
  readonly grid: Grid;
  readonly onSlice: (area: Rect, grid: Grid) => void;
}

/** A button that opens the grid's fields. Columns and rows divide the whole picture; a tile size may leave a margin. */
export function SliceByGrid(props: Props): ReactNode {
  return (
    <DialogTrigger>
      <Button look="small" icon={Grid3x3}>
        {t('cuts.grid')}
      </Button>
      <Popover className="popover" offset={4}>
        <AriaDialog className="form grid-form" aria-label={t('cuts.grid')}>
          {({ close }) => (
            <GridFields {...props} onSlice={(...given) => (props.onSlice(...given), close())} />
          )}
        </AriaDialog>
      </Popover>
    </DialogTrigger>
  );
}

function GridFields({ picture, grid, onSlice }: Props): ReactNode {
  const [tile, setTile] = useState({
    width: picture.width / grid.columns,
    height: picture.height / grid.rows,
  });
  const countAlong = (side: keyof Size): number => Math.floor(picture[side] / tile[side] + 1e-6);
  const setSide = (side: keyof Size, length: number): void =>
    setTile((now) => ({
      ...now,
      [side]: clamp(length, Math.max(2, picture[side] / MOST_TILES_ALONG), picture[side]),
    }));
  const [columns, rows] = [countAlong('width'), countAlong('height')];
  const area = {
    x: 0,
    y: 0,
    width: Math.round(columns * tile.width),
    height: Math.round(rows * tile.height),
  };
  return (
    <>
      <NumberField
        label={t('cuts.columns')}
        value={columns}
        onChange={(count) => setSide('width', picture.width / Math.max(1, count))}
      />
      <NumberField
        label={t('cuts.rowCount')}
        value={rows}
        onChange={(count) => setSide('height', picture.height / Math.max(1, count))}
      />
      <NumberField
        label={t('cuts.tileWidth')}
        unit="px"
        decimals={1}
        value={tile.width}
        onChange={(length) => setSide('width', length)}
      />
      <NumberField
        label={t('cuts.tileHeight')}
        unit="px"
        decimals={1}
        value={tile.height}
        onChange={(length) => setSide('height', length)}
      />
      <Button look="primary small" onPress={() => onSlice(area, { columns, rows })}>
        {t('cuts.slice', { count: columns * rows })}
      </Button>
    </>
  );
}
