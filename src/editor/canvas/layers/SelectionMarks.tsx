import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Line, Rect } from 'react-konva/lib/ReactKonvaCore';
import { wholeRowOf } from '../../../atlas/edits/rows';
import { shownTake } from '../../../atlas/edits/shelf';
import { groundOf } from '../../../atlas/fit';
import { rowOf } from '../../../atlas/grid';
import { isError } from '../../../lint/finding';
import { bottomOf, centreXOf, inset, rightOf, unionOf } from '../../../pixels/geometry';
import { cellOnScreen, toScreen } from '../../model/camera';
import type { Feedback } from '../../model/feedback';
import { useCamera, useFeedback, useFindings, useProject, useView } from '../../page/hooks';
import type { Palette } from '../../parts/palette';

export function SelectionMarks({ palette }: { readonly palette: Palette }): ReactNode {
  const camera = useCamera();
  const selected = useView((view) => view.cells);
  const findings = useFindings();
  const { targets = [], marquee, snapped } = useFeedback();
  const outline = (cell: number, by: number) => inset(cellOnScreen(cell, camera), by);
  const project = useProject();
  // An empty row says so itself.
  const faulty = uniq(findings.filter(isError).flatMap((finding) => finding.cells)).filter((cell) =>
    shownTake(project, rowOf(cell)),
  );
  const outlines = selected.map((cell) => outline(cell, 1));
  const framed = wholeRowOf(project, selected) === undefined ? outlines : [unionOf(outlines)];
  const wash = { fill: `${palette.accent}22`, stroke: palette.accent };

  return (
    <>
      {faulty.map((cell) => (
        <Rect
          key={cell}
          {...outline(cell, 4)}
          stroke={palette.error}
          strokeWidth={1}
          dash={[4, 4]}
          cornerRadius={4}
          opacity={0.6}
        />
      ))}
      {framed.map((rect, at) => (
        <Rect key={at} {...rect} stroke={palette.accent} strokeWidth={2} cornerRadius={3} />
      ))}
      {targets.map((cell) => (
        <Rect key={cell} {...outline(cell, 1)} {...wash} strokeWidth={2} dash={[6, 4]} />
      ))}
      {snapped && <SnapLines {...snapped} colour={palette.accent} />}
      {marquee && <Rect {...toScreen(marquee, camera)} {...wash} strokeWidth={1} />}
    </>
  );
}

function SnapLines({
  cell,
  x,
  y,
  colour,
}: NonNullable<Feedback['snapped']> & { readonly colour: string }): ReactNode {
  const camera = useCamera();
  const rect = cellOnScreen(cell, camera);
  const [centre, baseline] = [centreXOf(rect), rect.y + groundOf(useProject()) * camera.zoom];
  return (
    <>
      {x && <Line points={[centre, rect.y, centre, bottomOf(rect)]} stroke={colour} strokeWidth={1.5} />}
      {y && <Line points={[rect.x, baseline, rightOf(rect), baseline]} stroke={colour} strokeWidth={2.5} />}
    </>
  );
}
