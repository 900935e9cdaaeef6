// Check: what is wrong with a project, and what each target would make of it.
import { makeUp } from '../arrange/keepWhole';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { storedAs } from '../atlas/sourceStore';
import { untouchedArt } from '../atlas/touches';
import { outputFacts } from '../export/petPackage';
import { SUBMISSION_FILE } from '../hosts/packageFacts';
import { convertFor, refusalsOf, type Converted, type Target } from '../hosts/target';
import { isError, type Judge, type Judged } from '../lint/finding';
import { lint } from '../lint/lint';
import type { FixTools } from '../lint/rule';
import type { Message } from '../messages';
import { wholeOf } from '../pixels/pixels';
import type { Context } from './engine';

/** A project as it would be made for a target. */
export interface Outlook extends Converted, Judged {
  readonly target: Target;
}

/** Judges the package that a project would make, so a fault that export mends is not found. Size is judged only if given. */
export function judgeFor(target: Target, context: Context, sheetByteLength?: number): Judge {
  const judge = async (project: Project): Promise<Judged> => {
    const cells = await context.compositor.renderSheet(project);
    const facts = outputFacts(project, cells, target, sheetByteLength);
    return { project, cells, ...lint({ project, cells, facts }, target) };
  };
  return Object.assign(judge, { tools: fixTools(context) });
}

export const fixTools = (context: Context): FixTools => ({
  makeUp: async (project, rows) => (await makeUp(project, rows, context)).project,
  pixelsOf: ({ name, art }) => context.compositor.arts.pixelsOf({ name, art: untouchedArt(art) }),
  withoutBackground: (pixels, background) =>
    context.jobs.cutArt(pixels, { crop: wholeOf(pixels), background }),
  store: async (pixels, corner) => {
    const stored = await storedAs(pixels, corner);
    context.sources.addFigure(stored, pixels);
    return stored;
  },
});

export async function outlookFor(
  project: Project,
  target: Target,
  context: Context,
  sheetByteLength?: number,
): Promise<Outlook> {
  const converted = convertFor(target, project);
  return {
    ...converted,
    target,
    ...(await judgeFor(target, context, sheetByteLength)(converted.project)),
  };
}

/** The one verdict: Download saves without asking, `build` exits 0, and `check` says convertible. */
export const isShippable = ({ findings }: Pick<Outlook, 'findings'>): boolean => !findings.some(isError);

/** Why the target would refuse the pet as it stands: its own files, with nothing converted. */
export function refusalsOfPet(
  project: Project,
  cells: RenderedCells,
  target: Target,
  sheetByteLength?: number,
): Message[] {
  const { submission } = project;
  const packing =
    submission && target.extraFiles ? { extraFiles: () => ({ [SUBMISSION_FILE]: submission }) } : {};
  return refusalsOf(target, outputFacts(project, cells, packing, sheetByteLength)).map(
    ({ reason }) => reason,
  );
}
