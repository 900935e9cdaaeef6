import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WornLayer } from '../../../atlas/project';
import { cellsIn, type Scope } from '../../../atlas/style/edits';
import { unsureCells, wearThroughout } from '../../../atlas/style/layers';
import { isWornWith, stylesAt } from '../../../atlas/style/look';
import { msg, t } from '../../../messages';
import { commitWithRoom } from '../../model/verbs/commitWithRoom';
import { handleLayer } from '../../model/verbs/wearing';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { THINGS } from './things';
import { wearFile, wearOwn } from './wearFile';

/** What is worn in a scope, and what could be. */
export default function Wardrobe({ scope }: { readonly scope: Scope }): ReactNode {
  const { layers = [] } = useProject();
  const chooseFile = async (): Promise<void> => {
    for (const file of await editor.host.askForFiles({ multiple: false }))
      await wearFile(editor, file, scope);
  };
  return (
    <>
      {layers.length > 0 && (
        <ul className="worn-list" aria-label={t('wear.worn')}>
          {layers.toReversed().map((layer) => (
            <WornLine key={layer.id} layer={layer} scope={scope} />
          ))}
        </ul>
      )}
      <div className="things" role="group" aria-label={t('wear.things')}>
        {THINGS.map((thing) => (
          <button
            key={thing.name}
            type="button"
            className="button quiet"
            title={t(thing.name)}
            onClick={() => void wearOwn(editor, thing, scope)}
          >
            <img src={thing.address} alt={t(thing.name)} />
          </button>
        ))}
        <IconButton icon={ImagePlus} label={t('wear.own')} onPress={() => editor.perform(chooseFile)} />
      </div>
      <p className="field-hint">{t(`wear.hint.${scope.of}`)}</p>
    </>
  );
}

function WornLine({ layer, scope }: { readonly layer: WornLayer; readonly scope: Scope }): ReactNode {
  const project = useProject();
  const drawn = cellsIn(project, scope).filter((cell) => project.cells[cell]);
  const wearers = drawn.filter((cell) => isWornWith(stylesAt(project, cell), layer));
  const unsure = unsureCells(project, layer.id).filter((cell) => drawn.includes(cell));
  return (
    <li className="setting-line">
      <span className="one-line">
        <Checkbox
          label={layer.name}
          isOn={wearers.length > 0}
          onChange={(isOn) =>
            commitWithRoom(editor, msg('edit.layer'), wearThroughout(scope, layer.id, isOn))
          }
        />
      </span>
      {unsure.length > 0 && (
        <span className="field-hint">{t('wear.unsureShort', { count: unsure.length })}</span>
      )}
      <Button
        look="small"
        aria-label={t('wear.adjustThing', { thing: layer.name })}
        onPress={() => handleLayer(editor, layer.id, wearers.at(0) ?? drawn[0])}
      >
        {t('wear.adjust')}
      </Button>
    </li>
  );
}
