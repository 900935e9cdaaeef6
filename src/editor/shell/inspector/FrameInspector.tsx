import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { present } from '../../../helpers/lists';
import { baseName } from '../../../helpers/paths';
import { t } from '../../../messages';
import { useCamera, useProject } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { Slot } from '../../parts/Slot';

export function FrameInspector({ selected }: { readonly selected: readonly number[] }): ReactNode {
  const project = useProject();
  const cells = selected.filter((cell) => project.cells[cell]);
  const isClose = useCamera(({ openedCell }) => openedCell !== null);
  const frames = present(cells.map((cell) => project.cells[cell]));
  return (
    <>
      {frames.length === 0 && <p className="field-hint">{t('inspector.emptyCell')}</p>}
      <Slot name="tools" />
      {frames.length > 0 && (
        <>
          <Slot name="placing" selected={cells} />
          <Slot name="style" scope={{ of: 'frames', cells }} />
          {isClose && (
            <Part title={t('inspector.aids')}>
              <CommandGrid
                label={t('inspector.aids')}
                commands={['command.onionSkin', 'tool.showsSilhouette', 'tool.showsTrail']}
              />
            </Part>
          )}
          <Part title={t('inspector.art')}>
            <p className="field-hint one-line">{uniq(frames.map(({ name }) => baseName(name))).join(', ')}</p>
            <CommandGrid
              label={t('inspector.art')}
              commands={[
                'command.replace',
                'command.cuts',
                'command.saveFrame',
                'command.saveFrameAtSource',
                'command.toTray',
              ]}
            />
          </Part>
        </>
      )}
    </>
  );
}
