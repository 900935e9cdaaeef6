import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useCamera } from '../../page/hooks';
import { CommandButton, CommandGrid } from '../../parts/CommandButton';
import { toolCommands } from './toolCommands';
import { ToolOptions } from './ToolOptions';

export function ToolPart({ isEmpty }: { readonly isEmpty: boolean }): ReactNode {
  const isClose = useCamera(({ openedCell }) => openedCell !== null);
  const { silhouette, trail, ...tools } = toolCommands;
  return (
    <section className="inspector-part" aria-label={t('tool.label')} data-keys="sheet">
      <div className="tool-strip" role="group" aria-label={t('tool.label')}>
        {(!isEmpty ? Object.values(tools) : [tools.paint, tools.brush]).map((tool) => (
          <CommandButton key={tool.label} command={tool} />
        ))}
      </div>
      {isClose && <ToolOptions />}
      {editor.isAvailable('repeat.clear') && (
        <CommandGrid
          label={t('repeat.label')}
          commands={['repeat.everywhere', 'repeat.inRow', 'repeat.clear']}
        />
      )}
    </section>
  );
}
