import type { ReactNode } from 'react';
import { Group, Image } from 'react-konva';
import { rectOn } from '../../../atlas/board';
import { fitOf } from '../../../atlas/fit';
import { outlineOf } from '../../../lint/outline';
import { keyOfFinding } from '../../model/verbs/pointAt';
import { useCamera, useFindings, useProjectPart, useView } from '../../page/hooks';
import { canvasOf } from '../../ui/canvasOf';

/** Outlines the pixels of the finding that is being looked at. */
export function FindingMarks(): ReactNode {
  const { x, y, zoom, board } = useCamera();
  const fit = useProjectPart(fitOf);
  const shown = useView((view) => view.shownFinding);
  const marks = useFindings().find((finding) => keyOfFinding(finding) === shown)?.marks;
  return (
    <Group x={x} y={y} scaleX={zoom} scaleY={zoom}>
      {marks?.map((mark) => (
        <Image key={mark.cell} {...rectOn(board, mark.cell)} image={canvasOf(outlineOf(mark, fit))} />
      ))}
    </Group>
  );
}
