import { useCallback, useEffect, type ReactNode } from 'react';
import type { Project } from '../../atlas/projectSchema';
import { drawPictureOf } from '../../core/publishing';
import { pictureFileName, type PictureChoice, type Showpiece } from '../../export/pictures/request';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { engine } from '../engine';
import { useComputed } from '../ui/useComputed';
import { letterTitle } from './letterTitle';

export interface DrawnPicture {
  readonly file: File | null;
  readonly view: ReactNode;
}

/** A picture of the pet, kept up with `project` and `choice`. `file` is null while it is behind. */
export function usePicture(project: Project, kind: Showpiece, choice: Required<PictureChoice>): DrawnPicture {
  const { value, isStale, problem } = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const bytes = await drawPictureOf(
          project,
          portable,
          choice,
          engine.context({ signal }),
          letterTitle(project),
        );
        const file = new File([bytes], pictureFileName(project, kind, choice), {
          type: `image/${choice.format}`,
        });
        return { file, address: URL.createObjectURL(file) };
      },
      [project, kind, choice],
    ),
  );
  useEffect(() => () => URL.revokeObjectURL(value?.address ?? ''), [value]);
  const view = (
    <div className="picture" data-backdrop="chosen" aria-busy={isStale}>
      {problem ? (
        <p role="alert">{say(problem)}</p>
      ) : (
        value && <img src={value.address} alt={t(`picture.${kind}`)} />
      )}
    </div>
  );
  return { file: isStale ? null : (value?.file ?? null), view };
}
