import { noop, once } from 'es-toolkit';
import { withLooksBetween } from '../arrange/keepWhole';
import { setLayout } from '../atlas/edits/cells';
import { LOOK_CELLS } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { present } from '../helpers/lists';
import { mostSheetBytes, type Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import type { InputFile } from '../import/file';
import { checkRuleNames } from '../lint/applyFixes';
import { msg, Problem, type Message } from '../messages';
import { isDrawnAt } from '../motion/puppet/openCells';
import { answersIn } from '../motion/puppet/rig/questions';
import type { Context } from './engine';
import { openPet, type Opened } from './open';
import { packagePet, type Package, type PackageChoices } from './package';
import { restyle, type StyleChoices } from './restyle';

export interface BuildChoices extends Omit<PackageChoices, 'target' | 'wearing'>, StyleChoices {
  readonly id?: string;
  readonly name?: string;
  readonly description?: string;
  readonly for?: Target;
  /** Gives it whichever of the sixteen looks are not drawn, which makes it v2. */
  readonly looks?: boolean;
  /** Each as `--map` takes it. */
  readonly map?: readonly string[];
  /** The parts of the one still, as `petsmith rig` prints them. */
  readonly rig?: InputFile;
}

export interface Remark {
  readonly kind: 'note' | 'lost' | 'fixed';
  readonly message: Message;
}

export interface Built extends Package {
  readonly remarks: readonly Remark[];
}

async function addLooks({ project, notes }: Opened, context: Context): Promise<Opened> {
  const gaps = LOOK_CELLS.filter((cell) => !project.cells[cell]);
  if (gaps.length > 0) return withLooksBetween({ project, notes }, context);
  const areDrawn = LOOK_CELLS.every((cell) => isDrawnAt(project, cell));
  return { project: setLayout(2)(project), notes: areDrawn ? [...notes, msg('cli.hasLooks')] : notes };
}

/** The studio would ask for these. */
function unsureParts({ puppet }: Project): Message | false {
  const open = (['eyes', 'hands'] as const).filter(
    (question) => puppet && answersIn(puppet.rig, question).length === 0,
  );
  return (
    open.length > 0 && msg('cli.tryRig', { parts: open.map((question) => msg(`cli.unsure.${question}`)) })
  );
}

/** A manifest, a sheet and a little more, which are read on one thread. */
const FEW_FILES = 3;

/** Has the encoder warmed as soon as reading leaves a thread free. Should that fail, so will the encoding, which says why. */
function warmingEncoder(context: Context, fileCount: number): Context {
  const warm = once(() => void context.jobs.warmEncoder().catch(noop));
  if (fileCount <= FEW_FILES) warm();
  return {
    ...context,
    onProgress(done, total, stage) {
      if (done >= total - 1) warm();
      context.onProgress?.(done, total, stage);
    },
  };
}

/** Open and package in one go, with all that was said on the way. */
export async function buildPet(
  files: readonly InputFile[],
  choices: BuildChoices,
  context: Context,
): Promise<Built> {
  const { id, name: displayName, description, map, rig, for: target = portable } = choices;
  checkRuleNames(choices.apply ?? []);
  const opened = await openPet(files, warmingEncoder(context, files.length), {
    id,
    displayName,
    description,
    map,
    rig,
    offersExtras: !!target.carries,
  });
  const whole = choices.looks ? await addLooks(opened, context) : opened;
  if (rig && !whole.project.cells.some((frame) => frame?.madeUp))
    throw new Problem(msg('rig.nothingToMake', { file: rig.path }));
  const rested =
    target.carries === 'theme'
      ? await (await import('./theme')).withSleepMadeUp(whole.project, context)
      : { ...whole, notes: [] };
  const styled = await restyle(rested.project, choices, context);
  context.onProgress?.(0, 0, msg('task.packing'));
  const made = await packagePet(styled.project, { ...choices, target }, context);
  const sizes = { bytes: made.losslessBytes, most: mostSheetBytes(target) };
  const as = (kind: Remark['kind'], messages: readonly (Message | false)[]): Remark[] =>
    present(messages).map((message) => ({ kind, message }));
  const remarks = [
    ...as('note', [...whole.notes, ...rested.notes, ...styled.notes]),
    ...as('lost', made.losses),
    ...as(
      'fixed',
      made.mended.map(({ message, fix }) => msg('cli.fixedBy', { message, fix: fix.label })),
    ),
    ...as('note', [
      opened.notes.some(({ key }) => key.startsWith('note.proposed')) && msg('cli.tryMap'),
      !rig && opened.notes.some(({ key }) => key === 'note.madeUp') && unsureParts(opened.project),
      made.project.tray.length + made.project.shelf.length > 0 && msg('cli.inTray'),
      target.carries === 'wardrobe' && !!(made.project.outfits ?? made.project.extras) && msg('cli.plainZip'),
      sizes.bytes > sizes.most && !choices.lossy && msg('cli.tryLossy', sizes),
    ]),
  ];
  return { ...made, remarks };
}
