import { useEffect, type ReactNode } from 'react';
import { Circle } from 'react-konva';
import type { Palette } from '../../canvas/palette';
import { useCamera } from '../../model/camera';
import { perform } from '../../model/dispatch';
import { useProject } from '../../model/document';
import { onScreen } from '../../model/held';
import { getReadyToPose, pinsOf, posingNow, usePosing } from '../../model/posing';
import { useRendered } from '../../model/rendered';
import { useTools } from '../../model/tools';

/** The pins of the opened frame, while the Pose tool is in hand. */
export function PosePins({ palette }: { readonly palette: Palette }): ReactNode {
  const [camera, project] = [useCamera(), useProject()];
  const isPosing = useTools(({ tool }) => tool === 'pose');
  const cell = isPosing ? camera.openedCell : null;
  const frame = cell === null ? null : project.cells[cell];
  const shown = useRendered((rendered) => (cell === null ? null : rendered.project?.cells[cell]));
  usePosing();
  useEffect(() => {
    const shownFor = new AbortController();
    if (frame) perform(() => getReadyToPose(project, frame, shownFor.signal));
    return () => shownFor.abort();
  }, [project, frame]);

  const posing = frame && posingNow();
  return (
    posing &&
    pinsOf(posing, shown ?? frame).map(([handle, point]) => (
      <Circle
        key={handle}
        {...onScreen(posing.cell, point, camera)}
        radius={6}
        fill={handle === 'face' ? palette.panel : palette.accent}
        stroke={handle === 'face' ? palette.accent : palette.panel}
        strokeWidth={2}
      />
    ))
  );
}
