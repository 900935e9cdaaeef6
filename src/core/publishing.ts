import { withLayersTracked } from '../arrange/trackLayers';
import type { Project } from '../atlas/projectSchema';
import { fileStem } from '../export/petPackage';
import {
  pictureFileName,
  picturesFor,
  requestPicture,
  SHOWPIECES,
  type PictureChoice,
  type Showpiece,
} from '../export/pictures/request';
import { submissionText } from '../export/submissionText';
import { inFolder, zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import { convertFor, type Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import type { Pixels } from '../pixels/pixels';
import type { Outlook } from './check';
import type { Context } from './engine';
import type { Package } from './package';

// Publish: the pictures of a pet, and all that a gallery asks for.

/** `title` is the pet's name as a browser has lettered it. */
export async function drawPictureOf(
  original: Project,
  target: Target,
  choice: PictureChoice,
  context: Context,
  title?: Pixels,
): Promise<Bytes> {
  const { project } = convertFor(target, await withLayersTracked(original, context));
  const request = requestPicture(project, await context.compositor.renderSheet(project), target, choice);
  return context.jobs.drawPicture({ ...request, title });
}

/** The pictures that go with a submission. */
export const galleryPictures = ({ layout }: Project): Showpiece[] =>
  picturesFor(layout).filter((kind) => kind !== 'action');

export const submissionFileName = ({ project, target }: Pick<Outlook, 'project' | 'target'>): string =>
  `${fileStem(project)}-${target.id}-submission.zip`;

/** One zip: the package, laid out as the gallery wants it, the pictures, and the text. */
export async function zipOfSubmission(made: Package, context: Context, title?: Pixels): Promise<Bytes> {
  const { project, target, files } = made;
  const pictures = await Promise.all(
    galleryPictures(project).map(async (kind) => {
      const choice = SHOWPIECES[kind];
      return [
        pictureFileName(project, kind, choice),
        await drawPictureOf(project, portable, choice, context, title),
      ] as const;
    }),
  );
  return zipFiles({
    ...(target.inFolder ? inFolder(fileStem(project), files) : files),
    ...Object.fromEntries(pictures),
    'submission.txt': new TextEncoder().encode(submissionText(project, target)),
  });
}
