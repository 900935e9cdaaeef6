import { BLANK_PROJECT, type Idea, type Project } from '../../atlas/project';
import { ROW_JOBS } from '../../export/kit/jobs';
import { hashOf, type Bytes } from '../../helpers/bytes';
import { readBytes, type InputFile } from '../../import/file';
import { isSheetSized } from '../../import/findPets';
import { detailsFromIdea, nameFromIdea } from '../../import/ideaDetails';
import { surveyFiles } from '../../import/inputFile';
import { readFields } from '../../import/manifest/readFields';
import { nothingUsable } from '../../import/nothingUsable';
import { msg, Problem } from '../../messages';
import type { Context } from '../engine';
import { openPet } from '../open';
import { briefOf, referenceFor } from './brief';

/** Any picture of the character as a PNG. Of a finished pet, that is one pose. */
async function referenceIn(files: readonly InputFile[], context: Context): Promise<Bytes> {
  const entries = await surveyFiles(files);
  const [picture] = entries;
  if (entries.length === 1 && picture.kind === 'picture' && !isSheetSized(picture))
    return (await context.jobs.readReference(await readBytes(picture), picture.path)).png;
  const { project } = await openPet(files, context);
  const png = await referenceFor(ROW_JOBS[0], await briefOf(project, context), context);
  if (!png) throw nothingUsable(entries);
  return png;
}

/** An empty pet, with its kit. `reference` is a picture or a pet, or nothing. */
export async function petFromIdea(
  idea: Idea,
  reference: readonly InputFile[],
  context: Context,
  name = nameFromIdea(idea.description),
): Promise<Project> {
  if (idea.description.trim() === '') throw new Problem(msg('kit.noDescription'));
  const png = reference.length > 0 ? await referenceIn(reference, context) : undefined;
  const id = png && (await hashOf(png));
  if (png && id) context.sources.add(new Map([[id, new Blob([png])]]));
  const { details, madeUpId } = await readFields(detailsFromIdea(idea, name), 1, '');
  return { ...BLANK_PROJECT, details, madeUpId, kit: { ...idea, ...(id && { reference: id }) } };
}
