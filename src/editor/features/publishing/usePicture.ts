import { useCallback } from 'react';
import type { Project } from '../../../atlas/projectSchema';
import { saveFile } from '../../../browser/saveFile';
import { drawPictureOf } from '../../../core/publishing';
import { pictureFileName, type PictureChoice, type Showpiece } from '../../../export/pictures/request';
import { portable } from '../../../hosts/targets/portable';
import type { Message } from '../../../messages/index';
import { editor } from '../../page/editor';
import { useComputed } from '../../ui/useComputed';
import { useSame } from '../../ui/useSame';
import { letterTitle } from './letterTitle';

export interface DrawnPicture {
  readonly kind: Showpiece;
  readonly blob: Blob | undefined;
  readonly isStale: boolean;
  readonly problem: Message | null;
  /** Undefined while the picture is behind. */
  readonly save: (() => void) | undefined;
}

/** A picture of the pet, kept up with `project` and `choice`. */
export function usePicture(project: Project, kind: Showpiece, choice: PictureChoice): DrawnPicture {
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
          editor.engine.context({ signal }),
          letterTitle(shown),
        );
        return new Blob([bytes], { type: `${choice.format === 'mp4' ? 'video' : 'image'}/${choice.format}` });
      },
      [shown, choice],
    ),
  );
  const save = (blob: Blob) => (): void => saveFile(pictureFileName(project, kind, choice), blob, blob.type);
  return { kind, blob: value, isStale, problem, save: value && !isStale ? save(value) : undefined };
}
