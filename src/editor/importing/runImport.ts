import { ACTIONS } from '../../atlas/actions';
import { COLUMNS } from '../../atlas/grid';
import type { Project, RowChoice } from '../../atlas/project';
import { MANIFEST_FILE, SHEET_FILE } from '../../hosts/packageFacts';
import type { ImportOptions, ImportPlan } from '../../import/importFiles';
import type { InputFile } from '../../import/inputFile';
import { msg, Problem, type MessageKey } from '../../messages';
import { present } from '../../helpers/lists';
import { compositor } from '../engine';
import { commit, commitWorkedOut, openPet, startPet } from '../state/document';
import { reportProblem, showNotice, type Offer } from '../state/notices';
import { ask } from '../state/questions';
import { runTask, type TaskTools } from '../state/task';
import { openDialog } from '../state/view';
import { drawSvg } from './drawSvg';

/** What any import in the studio is given. */
export function importOptions({ jobs, onProgress }: TaskTools, openProject: Project | null): ImportOptions {
  const browser = {
    drawSvg,
    chooseTrim: (video: InputFile, seconds: number) => ask('trim', { video, seconds }),
  };
  return { jobs, compositor, onProgress, browser, openProject, choosePet: (labels) => ask('pet', labels) };
}

/** Imports as one undo step. If anything fails, the open pet is as it was. `apart` never adds to it. */
export function runImport(
  getFiles: (tools: TaskTools) => Promise<readonly InputFile[]>,
  where: 'open' | 'apart' = 'open',
): Promise<void> {
  return runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const base = (): Project | null => (where === 'open' ? (openPet()?.project ?? null) : null);
    const [{ importFiles }, files] = await Promise.all([import('../../import/importFiles'), getFiles(tools)]);
    const plan = await importFiles(files, importOptions(tools, base()));
    tools.signal.throwIfAborted();
    const { takes = [] } = plan;
    const mapping = takes.some(({ take }) => take.isProposed) ? await ask('mapping', takes) : undefined;
    apply(plan, base(), mapping);
  });
}

function apply(plan: ImportPlan, base: Project | null, mapping: readonly RowChoice[] | undefined): void {
  const { takes = [] } = plan;
  const isChanged = takes.some(({ to }, at) => mapping && mapping[at] !== to);
  const { project, notes, isNewPet, isLoose } = plan(base, isChanged ? mapping : undefined);
  if (isNewPet) startPet(msg('edit.import'), project);
  else commit(msg('edit.import'), () => project);

  const remap = async (): Promise<void> => {
    const next = await ask(
      'mapping',
      takes.map((each, at) => ({ ...each, to: mapping?.[at] ?? each.to })),
    );
    // Only an import that nothing has followed can be done over.
    if (openPet()?.project !== project) throw new Problem(msg('mapping.tooLate'));
    commit(msg('mapping.change'), () => plan(base, next).project);
  };
  const says = (...keys: MessageKey[]): boolean => notes.some(({ key }) => keys.includes(key));
  const hasCuts = Object.values(project.sources).some(({ cutting }) => cutting);
  const hasGaps = ACTIONS.some((_, row) => !project.cells[row * COLUMNS]);
  const offers = present<Offer>([
    !!isLoose && hasGaps && { label: msg('animate.missing'), run: () => void animateMissing() },
    hasCuts &&
      says('note.steadied', 'note.keyed', 'note.leftOver', 'note.scaledSheet') && {
        label: msg('command.cuts'),
        run: () => openDialog('cuts'),
      },
    takes.some(({ take }) => take.kind === 'clip') && {
      label: msg('mapping.change'),
      run: () => void remap().catch(reportProblem),
    },
  ]);
  const title = msg(isNewPet ? 'notice.opened' : 'notice.added', { name: project.details.displayName });
  showNotice(notes.length + offers.length > 0 ? { kind: 'report', title, lines: notes, offers } : null);
}

function animateMissing(): Promise<void> {
  return commitWorkedOut(msg('command.animate'), async (project) => {
    const motion = await import('../../motion/animate/animateStill');
    return motion.animateStill(
      motion.atUsualStrength(motion.missingActions(project)),
      await compositor.renderSheet(project),
    )(project);
  });
}

export const sampleAddress = (file: string): string => `${import.meta.env.BASE_URL}sample/${file}`;

export function openSample(): Promise<void> {
  const fetchFile = async (path: string): Promise<InputFile> => {
    const response = await fetch(sampleAddress(path));
    if (!response.ok) throw new Problem(msg('file.unreadable', { file: path }));
    return { path, blob: await response.blob() };
  };
  return runImport(() => Promise.all([MANIFEST_FILE, SHEET_FILE].map(fetchFile)));
}
