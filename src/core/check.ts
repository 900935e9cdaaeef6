// Check: what is wrong with a project, and what each target would make of it.
import { dressedIn } from '../arrange/settleStyle';
import { OWN_LOOK, withLookAlone } from '../atlas/outfits/wear';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { withRoomGivenBack } from '../atlas/style/room';
import { outputFacts } from '../export/petPackage';
import type { Converted } from '../hosts/conversion';
import { SUBMISSION_FILE } from '../hosts/packageFacts';
import { convertFor, refusalsOf, type Target } from '../hosts/target';
import { isError, type Judged } from '../lint/finding';
import type { Message } from '../messages';
import type { Context } from './engine';
import { judged } from './findings';

/** A project as it would be made for a target. */
export interface Outlook extends Converted, Judged {
  readonly target: Target;
}

/** Given an `outfit`, the target gets that as the pet's only look. */
export async function convertedFor(
  target: Target,
  project: Project,
  context: Context,
  outfit = OWN_LOOK,
): Promise<Converted> {
  const dressed = await dressedIn(project, outfit, context);
  const converted = convertFor(target, outfit === OWN_LOOK ? dressed : withLookAlone(dressed));
  // The room that was made for an extra action goes with it.
  const mayGrow = dressed.fit && dressed.extras && !converted.project.extras;
  return mayGrow
    ? { ...converted, project: await withRoomGivenBack(converted.project, context.compositor) }
    : converted;
}

export async function outlookFor(project: Project, target: Target, context: Context): Promise<Outlook> {
  const converted = await convertedFor(target, project, context);
  return { ...converted, target, ...(await judged(converted.project, target, context)) };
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
