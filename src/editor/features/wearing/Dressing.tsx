import { Brush, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WornLayer } from '../../../atlas/project';
import { turnedCellOf } from '../../../atlas/style/dressing';
import { layerOf, sideViewOf } from '../../../atlas/style/layers';
import { t } from '../../../messages';
import { handleLayer } from '../../model/verbs/wearing';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { wearAsSideView } from './wearFile';
/** The ways to make a flat thing sit better: a mask, and a view from the side. */
export function Dressing({
  layer,
  isBehind,
}: {
  readonly layer: WornLayer;
  readonly isBehind: boolean;
}): ReactNode {
  const project = useProject();
  const [side, turnedCell] = [sideViewOf(project, layer.id), turnedCellOf(project, layer.id)];
  const chooseSideView = async (): Promise<void> => {
    for (const file of await editor.host.askForFiles({ multiple: false }))
      await wearAsSideView(editor, file, layer.id);
  };
  return (
    <>
      <div className="button-row">
        <Button
          look="small"
          icon={Brush}
          isDisabled={isBehind}
          onPress={() => editor.view.openDialog('mask')}
        >
          {t('mask.open')}
        </Button>
        {side ? (
          <Button
            look="small"
            onPress={() => handleLayer(editor, side.id, turnedCellOf(project, side.id) ?? 0)}
          >
            {t('sideView.adjust')}
          </Button>
        ) : (
          layer.sideOf === undefined && (
            <Button
              look="small"
              icon={ImagePlus}
              isDisabled={turnedCell === undefined}
              onPress={() => editor.perform(chooseSideView)}
            >
              {t('sideView.add')}
            </Button>
          )
        )}
      </div>
      {layer.sideOf !== undefined && (
        <p className="field-hint">
          {t('sideView.is', { thing: layerOf(project, layer.sideOf)?.name ?? '' })}
        </p>
      )}
    </>
  );
}
