import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useCamera, useProject } from '../../page/hooks';
import { CommandButton, CommandGrid } from '../../parts/CommandButton';
import { toolCommands } from './toolCommands';
import { ToolOptions } from './ToolOptions';

export function ToolRail(): ReactNode {
  const { silhouette, trail, ...tools } = toolCommands;
  return (
    <Toolbar className="tool-rail" orientation="vertical" aria-label={t('tool.label')} data-keys="sheet">
      {Object.values(tools).map((tool) => (
        <CommandButton key={tool.label} command={tool} />
      ))}
    </Toolbar>
  );
}

/** The settings of the tool in hand, and what can be done with a retouch. */
export function ToolPart(): ReactNode {
  const isClose = useCamera(({ openedCell }) => openedCell !== null);
  // Whether there is a retouch changes with every edit.
  useProject();
  return (
    <div className="tool-part" data-keys="sheet">
      {isClose && <ToolOptions />}
      {editor.isAvailable('repeat.clear') && (
        <CommandGrid
          label={t('repeat.label')}
          commands={['repeat.everywhere', 'repeat.inRow', 'repeat.clear']}
        />
      )}
    </div>
  );
}
