import { range } from 'es-toolkit';
import { useCallback, type ReactNode } from 'react';
import { assembleSheet } from '../../atlas/compositor';
import { cellCount, cellRect } from '../../atlas/grid';
import type { Project } from '../../atlas/project';
import type { Bytes } from '../../helpers/bytes';
import { leastBy } from '../../helpers/lists';
import { inMegabytes } from '../../import/limits';
import { say, t } from '../../messages';
import { crop, differenceBetween } from '../../pixels/pixels';
import { compositor, pool } from '../engine';
import { Checkbox } from '../ui/Checkbox';
import { PixelsCanvas } from '../ui/PixelsCanvas';
import { useComputed } from '../ui/useComputed';

interface Props {
  readonly project: Project;
  readonly lossless: Bytes;
  readonly mostBytes: number;
  readonly isAgreed: boolean;
  readonly onAgree: (file: Bytes | null) => void;
}

export const formatBytes = (bytes: number): string => `${inMegabytes(bytes).toFixed(2)} MB`;

/** Shows the frame that would lose most, and asks. */
export function LossyOffer({ project, lossless, mostBytes, isAgreed, onAgree }: Props): ReactNode {
  const { value, problem } = useComputed(
    useCallback(async () => {
      const sheet = assembleSheet(project.layout, await compositor.renderSheet(project));
      const { file, pixels } = await pool.jobs().encodeSheetWithin(sheet, mostBytes);
      const pairs = range(cellCount(project.layout)).map((cell) => [
        crop(sheet, cellRect(cell)),
        crop(pixels, cellRect(cell)),
      ]);
      return { file, worst: leastBy(pairs, ([before, after]) => -differenceBetween(before, after)) };
    }, [project, mostBytes]),
  );
  if (!value) return <p className="muted">{problem ? say(problem) : t('targets.tryingLossy')}</p>;
  const captions = [
    t('targets.lossless', { size: formatBytes(lossless.length) }),
    t('targets.lossy', { size: formatBytes(value.file.length) }),
  ];
  return (
    <>
      <div className="comparison">
        {value.worst.map((pixels, at) => (
          <figure key={at} className="tile">
            <PixelsCanvas pixels={pixels} data-backdrop="checker" />
            <figcaption>{captions[at]}</figcaption>
          </figure>
        ))}
      </div>
      <Checkbox
        label={t('targets.agree')}
        isOn={isAgreed}
        onChange={(isOn) => onAgree(isOn ? value.file : null)}
      />
    </>
  );
}
