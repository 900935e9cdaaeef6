import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { present } from '../../../helpers/lists';
import { baseName } from '../../../import/paths';
import { t } from '../../../messages';
import { viewCommands } from '../../canvas/viewCommands';
import { frameCommands } from '../../features/frames/frameCommands';
import { Placing } from '../../features/frames/Placing';
import { toolCommands } from '../../features/retouch/toolCommands';
import { styleCommands } from '../../features/styling/styleCommands';
import { useCamera } from '../../model/camera';
import { isAvailable } from '../../model/command';
import { useProject } from '../../model/document';
import { CommandButton, CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { StyleParts } from './StyleParts';
import { ToolOptions } from './ToolOptions';

export function FrameInspector({ selected }: { readonly selected: readonly number[] }): ReactNode {
  const project = useProject();
  const cells = selected.filter((cell) => project.cells[cell]);
  const isClose = useCamera(({ openedCell }) => openedCell !== null);
  const frames = present(cells.map((cell) => project.cells[cell]));
  const { silhouette, trail, ...tools } = toolCommands;
  const { replace, save, saveAtSource, cuts, toTray } = frameCommands;
  const { repeat, repeatInRow, clearRetouches } = styleCommands;
  return (
    <>
      {frames.length === 0 && <p className="field-hint">{t('inspector.emptyCell')}</p>}
      <section className="inspector-part" aria-label={t('tool.label')} data-keys="sheet">
        <div className="tool-strip" role="group" aria-label={t('tool.label')}>
          {(frames.length > 0 ? Object.values(tools) : [tools.paint, tools.brush]).map((tool) => (
            <CommandButton key={tool.label} command={tool} />
          ))}
        </div>
        {isClose && <ToolOptions />}
        {isAvailable(clearRetouches) && (
          <CommandGrid label={t('repeat.label')} commands={[repeat, repeatInRow, clearRetouches]} />
        )}
      </section>
      {frames.length > 0 && (
        <>
          <Placing selected={cells} />
          <StyleParts scope={{ of: 'frames', cells }} />
          {isClose && (
            <Part title={t('inspector.aids')}>
              <CommandGrid
                label={t('inspector.aids')}
                commands={[viewCommands.onionSkin, silhouette, trail]}
              />
            </Part>
          )}
          <Part title={t('inspector.art')}>
            <p className="field-hint one-line">{uniq(frames.map(({ name }) => baseName(name))).join(', ')}</p>
            <CommandGrid label={t('inspector.art')} commands={[replace, cuts, save, saveAtSource, toTray]} />
          </Part>
        </>
      )}
    </>
  );
}
