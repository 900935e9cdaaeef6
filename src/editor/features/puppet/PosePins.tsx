import { useEffect, type ReactNode } from 'react';
import { Circle } from 'react-konva';
import { useStore } from 'zustand';
import { onScreen } from '../../model/camera';
import { getReadyToPose, pinsOf, posingNow, posingOf } from '../../model/verbs/posing';
import { editor } from '../../page/editor';
import { useCamera, useProject, useRendered, useTools } from '../../page/hooks';
import type { Palette } from '../../parts/palette';

/** The pins of the opened frame, while the Pose tool is in hand. */
export function PosePins({ palette }: { readonly palette: Palette }): ReactNode {
  const [camera, project] = [useCamera(), useProject()];
  const isPosing = useTools(({ tool }) => tool === 'pose');
  const cell = isPosing ? camera.openedCell : null;
  const frame = cell === null ? null : project.cells[cell];
  const shown = useRendered((rendered) => (cell === null ? null : rendered.project?.cells[cell]));
  useStore(posingOf(editor));
  useEffect(() => {
    const shownFor = new AbortController();
    if (frame) editor.perform(() => getReadyToPose(editor, project, frame, shownFor.signal));
    return () => shownFor.abort();
  }, [project, frame]);

  const posing = frame && posingNow(editor);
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
