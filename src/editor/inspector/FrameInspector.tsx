import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { present } from '../../helpers/lists';
import { baseName } from '../../import/paths';
import { t } from '../../messages';
import { CommandGrid } from '../commands/CommandButton';
import { frameCommands } from '../commands/frameCommands';
import { toolCommands } from '../commands/toolCommands';
import { viewCommands } from '../commands/viewCommands';
import { useCamera } from '../sheet/camera';
import { useProject } from '../state/document';
import { useView } from '../state/view';
import { Part } from './Part';
import { Placing } from './Placing';
import { ToolOptions } from './ToolOptions';

export function FrameInspector(): ReactNode {
  const project = useProject();
  const cells = useView((view) => view.cells);
  const isClose = useCamera(({ openedCell }) => openedCell !== null);
  const frames = present(cells.map((cell) => project.cells[cell]));
  const { silhouette, trail, ...tools } = toolCommands;
  const { replace, save, cuts, toTray } = frameCommands;
  if (frames.length === 0)
    return (
      <>
        <p className="field-hint">{t('inspector.emptyCell')}</p>
        <CommandGrid label={t('tool.label')} commands={[tools.paint]} />
        {isClose && <ToolOptions />}
      </>
    );
  return (
    <>
      <Placing />
      <Part title={t('tool.label')}>
        <div data-keys="sheet">
          <CommandGrid label={t('tool.label')} commands={Object.values(tools)} />
        </div>
        {isClose && <ToolOptions />}
      </Part>
      {isClose && (
        <Part title={t('inspector.aids')}>
          <CommandGrid label={t('inspector.aids')} commands={[viewCommands.onionSkin, silhouette, trail]} />
        </Part>
      )}
      <Part title={t('inspector.art')}>
        <p className="field-hint one-line">{uniq(frames.map(({ name }) => baseName(name))).join(', ')}</p>
        <CommandGrid label={t('inspector.art')} commands={[replace, save, cuts, toTray]} />
      </Part>
    </>
  );
}
