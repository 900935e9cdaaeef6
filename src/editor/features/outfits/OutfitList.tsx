import { useCallback, type ReactNode } from 'react';
import { renameOutfit } from '../../../atlas/outfits/edits';
import { canBeWorn, inOutfit, outfitKeysOf, outfitName, outfitOf, wornOf } from '../../../atlas/outfits/wear';
import type { Project } from '../../../atlas/project';
import { msg, say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { CommandGrid } from '../../parts/CommandButton';
import { NameField } from '../../parts/NameField';
import { useComputed } from '../../ui/useComputed';
import { useSettled } from '../../ui/useSettled';
import { outfitCommands, putOnOutfit } from './outfitCommands';

export default function OutfitList(): ReactNode {
  const project = useProject();
  const [settled, worn] = [useSettled(project), outfitOf(project, wornOf(project))];
  const { add, copy, fromSheet, remove, sideBySide, schedule } = outfitCommands;
  return (
    <>
      {project.outfits && (
        <div className="outfit-tiles">
          {outfitKeysOf(project).map((key) => (
            <button
              key={key}
              type="button"
              className="tile take-button"
              aria-pressed={key === wornOf(project)}
              disabled={!canBeWorn(project, key)}
              onClick={() => putOnOutfit(editor, key)}
            >
              <Portrait project={settled} outfit={key} />
              <span title={say(outfitName(project, key))}>{say(outfitName(project, key))}</span>
            </button>
          ))}
        </div>
      )}
      {worn && (
        <NameField
          key={worn.key}
          label={t('outfit.name')}
          name={worn.name}
          onRename={(name) =>
            editor.commit(msg('outfit.rename'), renameOutfit(worn.key, name), `outfit.${worn.key}`)
          }
        />
      )}
      <p className="field-hint">
        {t(worn?.art ? 'outfit.drawnHint' : worn ? 'outfit.wornHint' : 'outfit.hint')}
      </p>
      <CommandGrid
        label={t('style.outfits')}
        commands={[add, fromSheet, ...(project.outfits ? [sideBySide, schedule, copy, remove] : [])]}
      />
    </>
  );
}

function Portrait({ project, outfit }: { readonly project: Project; readonly outfit: number }): ReactNode {
  const draw = useCallback(
    () => editor.compositor.renderCell(inOutfit(outfit)(project), 0),
    [project, outfit],
  );
  return <CellCanvas cell={useComputed(draw).value} data-backdrop="chosen" />;
}
