import { useCallback, useEffect, type ReactNode } from 'react';
import type { Project } from '../../atlas/projectSchema';
import { saveFile } from '../../browser/saveFile';
import { drawPictureOf } from '../../core/publishing';
import { pictureFileName, type PictureChoice, type Showpiece } from '../../export/pictures/request';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { engine } from '../engine';
import { useComputed } from '../ui/useComputed';
import { useSame } from '../ui/useSame';
import { letterTitle } from './letterTitle';

interface DrawnPicture {
  /** Undefined while the picture is behind. */
  readonly save: (() => void) | undefined;
  readonly view: ReactNode;
}

/** A picture of the pet, kept up with `project` and `choice`. */
export function usePicture(project: Project, kind: Showpiece, choice: Required<PictureChoice>): DrawnPicture {
  // Typing in a field must not draw again what it does not change.
  const displayName = choice.format === 'png' ? project.details.displayName : '';
  const shown = useSame<Project>({
    ...project,
    details: { id: '', displayName, description: '' },
    otherFields: {},
    submission: undefined,
    madeUpId: undefined,
  });
  const { value, isStale, problem } = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const bytes = await drawPictureOf(
          shown,
          portable,
          choice,
          engine.context({ signal }),
          letterTitle(shown),
        );
        const blob = new Blob([bytes], { type: `image/${choice.format}` });
        return { blob, address: URL.createObjectURL(blob) };
      },
      [shown, choice],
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
  const save = (blob: Blob) => (): void => saveFile(pictureFileName(project, kind, choice), blob, blob.type);
  return { save: value && !isStale ? save(value.blob) : undefined, view };
}
