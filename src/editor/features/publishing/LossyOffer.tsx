import { range } from 'es-toolkit';
import { useCallback, type ReactNode } from 'react';
import { cellCount, cellRect } from '../../../atlas/grid';
import type { Project } from '../../../atlas/project';
import { sheetPixels } from '../../../core/engine';
import { leastBy } from '../../../helpers/lists';
import { formatBytes } from '../../../import/limits';
import { say, t } from '../../../messages';
import { crop, differenceBetween } from '../../../pixels/pixels';
import { editor } from '../../page/editor';
import { PixelsCanvas } from '../../parts/PixelsCanvas';
import { Checkbox } from '../../ui/Checkbox';
import { useComputed } from '../../ui/useComputed';

interface Props {
  readonly project: Project;
  readonly losslessBytes: number;
  readonly mostBytes: number;
  readonly isAgreed: boolean;
  readonly onAgree: (isAgreed: boolean) => void;
}

/** Shows the frame that would lose most, and asks. */
export function LossyOffer({ project, losslessBytes, mostBytes, isAgreed, onAgree }: Props): ReactNode {
  const { value, problem } = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const context = editor.engine.context({ signal });
        const [sheet, { file, pixels }] = await Promise.all([
          sheetPixels(project, context),
          context.encodeWithin(project, mostBytes),
        ]);
        const pairs = range(cellCount(project.layout)).map((cell) => [
          crop(sheet, cellRect(cell)),
          crop(pixels, cellRect(cell)),
        ]);
        return { file, worst: leastBy(pairs, ([before, after]) => -differenceBetween(before, after)) };
      },
      [project, mostBytes],
    ),
  );
  if (!value) return <p className="muted">{problem ? say(problem) : t('targets.tryingLossy')}</p>;
  const captions = [
    t('targets.lossless', { size: formatBytes(losslessBytes) }),
    t('targets.lossy', { size: formatBytes(value.file.length) }),
  ];
  return (
    <>
      <div className="comparison">
        {value.worst.map((pixels, at) => (
          <figure key={at} className="tile">
            <PixelsCanvas pixels={pixels} data-backdrop="chosen" />
            <figcaption>{captions[at]}</figcaption>
          </figure>
        ))}
      </div>
      <Checkbox label={t('targets.agree')} isOn={isAgreed} onChange={onAgree} />
    </>
  );
}
