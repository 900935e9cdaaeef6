import { difference } from 'es-toolkit';
import { reassign, type Group, type Mapping } from '../../arrange/mapping';
import { ACTIONS } from '../../atlas/actions';
import { COLUMNS } from '../../atlas/grid';
import { keyOf, type Project } from '../../atlas/project';
import { cutPictures } from '../../atlas/takes';
import { makeUpMissing, propose, readDrop, receive, type Opened } from '../../core/open';
import { present } from '../../helpers/lists';
import type { InputFile } from '../../import/file';
import type { Arrival } from '../../import/readFiles';
import { msg, Problem } from '../../messages';
import { engine } from '../engine';
import { commit, commitWorkedOut, currentProject, session } from '../state/document';
import { showNotice, type Offer } from '../state/notices';
import { ask } from '../state/questions';
import type { TaskTools } from '../state/task';
import { openCuts, openDialog } from '../state/view';
import { drawSvg } from './drawSvg';

/** Reads files with the help that only a browser, and an artist to ask, can give. */
export function readInStudio(files: readonly InputFile[], tools: TaskTools): Promise<Arrival> {
  return readDrop(files, tools, {
    onProgress: tools.onProgress,
    browser: { drawSvg, chooseTrim: (video, seconds) => ask('trim', { video, seconds }) },
    choosePet: (labels) => ask('pet', labels),
  });
}

/** An import that has been carried out, and can be done over. */
interface Landed extends Opened {
  readonly arrival: Arrival;
  readonly mapping: Mapping;
  readonly base: Project | null;
}

export async function receiveDrop(
  files: readonly InputFile[],
  where: 'open' | 'apart',
  tools: TaskTools,
): Promise<void> {
  const visit = session.pet?.visit;
  const arrival = await readInStudio(files, tools);
  // Files never go into a pet that they were not dropped on.
  const openProject = (): Project | null =>
    where === 'open' && session.pet && session.pet.visit === visit ? currentProject() : null;
  const proposal = propose(arrival, openProject());
  const isGuess = proposal.mapping.some(({ parts }) => parts[0].take.isProposed);
  const mapping = isGuess ? await askMapping(proposal.mapping) : proposal.mapping;
  const land = async (base: Project | null): Promise<Landed> => {
    const opened = await receive(arrival, mapping, base, tools);
    tools.signal.throwIfAborted();
    return { ...opened, arrival, mapping, base };
  };
  const added = !proposal.isNewPet && openProject() ? await commitWorkedOut(msg('edit.import'), land) : null;
  const landed = added ?? (await land(null));
  if (!added) session.start(landed.project);
  report(landed);
  if (
    arrival.kind === 'art' &&
    arrival.takes.some(({ pictures }) => pictures.some(({ doubt, cutting }) => doubt && cutting))
  )
    openDialog('cuts');
}

const isMappable = ({ kind, parts }: Group): boolean => kind !== 'frame' && parts[0].take.lines.length === 1;

async function askMapping(mapping: Mapping): Promise<Mapping> {
  return reassign(mapping, await ask('mapping', mapping.filter(isMappable)));
}

/** The key of the first picture with cuts that `base` did not have. */
const firstAdded = (project: Project, base: Project | null): string | undefined =>
  difference(cutPictures(project).map(keyOf), base ? cutPictures(base).map(keyOf) : []).at(0);

function report(landed: Landed): void {
  const [{ arrival, notes, base }, project] = [landed, currentProject()];
  const isArt = arrival.kind === 'art';
  const offers = present<Offer>([
    isArt &&
      ACTIONS.some((_, row) => !project.cells[row * COLUMNS]) && {
        label: msg('animate.missing'),
        run: () =>
          commitWorkedOut(msg('command.animate'), (current) => makeUpMissing(current, engine.context())),
      },
    isArt && arrival.wasCut && { label: msg('command.cuts'), run: () => openCuts(firstAdded(project, base)) },
    landed.mapping.some(({ kind }) => kind === 'clip') && {
      label: msg('mapping.change'),
      run: () => remap(landed, project),
    },
  ]);
  const title = msg(base ? 'notice.added' : 'notice.opened', { name: project.details.displayName });
  showNotice(
    notes.length + offers.length > 0
      ? { kind: 'report', title, lines: notes, offers, isAboutPet: true }
      : null,
  );
}

/** Only an import that nothing has followed can be done over, so the pet must still be `imported`. */
async function remap({ arrival, mapping, base }: Landed, imported: Project): Promise<void> {
  const assertUntouched = (): void => {
    if (currentProject() !== imported) throw new Problem(msg('mapping.tooLate'));
  };
  assertUntouched();
  const { project } = await receive(arrival, await askMapping(mapping), base, engine.context());
  assertUntouched();
  commit(msg('mapping.change'), () => project);
}
