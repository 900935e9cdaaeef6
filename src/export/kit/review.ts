// Judges the take that a row shows against what its job asked for.
import { maxBy } from 'es-toolkit';
import type { RenderedPet } from '../../arrange/remix';
import { actionOfRow, standardCells, type Action } from '../../atlas/actions';
import { isMirrorRow } from '../../atlas/edits/shelf';
import type { Picture, Project } from '../../atlas/project';
import type { RenderedCell } from '../../atlas/renderedCell';
import { pictureOf, takeOf } from '../../atlas/takes';
import { middleOf } from '../../cutout/keyer/recipe';
import { groupBy, present } from '../../helpers/lists';
import { greatest, smallest } from '../../helpers/numbers';
import { msg, type Message } from '../../messages';
import { matchShapes } from '../../motion/compareShapes';
import { appearancesOf, sharesColours } from '../../motion/resemblance';
import { isVivid } from '../../pixels/colour';
import { bottomOf, encloses, inset } from '../../pixels/geometry';
import { wholeOf } from '../../pixels/pixels';
import type { KitJob } from './jobs';
import { isTooNear, type KeyColour } from './key';
import { wordKey } from './prompts';
import { coloursOfPet } from './reference';

export interface TakeFault {
  readonly kind:
    'count' | 'clipped' | 'touching' | 'nearKey' | 'background' | 'flatJump' | 'proportions' | 'colours';
  readonly message: Message;
  /** What Petsmith did leaves nothing to ask the generator for. */
  readonly isMended: boolean;
  /** What the generator is to be told. */
  readonly correction: Message;
}

const REVIEWING = {
  /** Of a pose's height as it was drawn, and in the cell. */
  leastLift: 0.08,
  leastLiftPx: 8,
  /** How well a row's likest pose must cover the base, at one size. */
  leastOverlap: 0.84,
};
/** In these the pet is side on, slumped or in the air, so its outline says nothing of its proportions. */
const UNLIKE_STANCE: readonly (Action | undefined)[] = ['running-right', 'running-left', 'jumping', 'failed'];

/** The picture that most of a row was cut from, if it is a generator's kind: all for this row, and not mirrored or made up. */
function pictureOfJob(project: Project, job: KitJob): Picture | undefined {
  if (isMirrorRow(project, job.row)) return undefined;
  const frames = present(standardCells(job.row).map((cell) => project.cells[cell])).filter(
    ({ madeUp }) => !madeUp,
  );
  const frame = maxBy([...groupBy(frames, ({ art }) => art.source).values()], ({ length }) => length)?.[0];
  const picture = frame && pictureOf(project, frame);
  const isOneOfSeveral = !!frame && (takeOf(project, frame.take)?.pictures.length ?? 0) > 1;
  const isSheet = new Set(picture?.cutting?.lines.map(({ to }) => to)).size > 1;
  return picture?.cutting && !isOneOfSeveral && !isSheet ? picture : undefined;
}

/** `model` is the pet's base, rendered. */
export function faultsOfTake(
  { project, cells }: RenderedPet,
  job: KitJob,
  model: RenderedCell | null,
  key: KeyColour,
): TakeFault[] {
  const picture = pictureOfJob(project, job);
  if (!picture?.cutting) return [];
  const boxes = picture.cutting.lines.flatMap((line) => line.boxes);
  const usedKey = picture.cutting.background.key;
  const action = actionOfRow(job.row);
  const poses = appearancesOf(
    standardCells(job.row)
      .slice(0, job.frames)
      .map((cell) => cells[cell]),
  );
  const base = appearancesOf([model]);
  const fault = (
    kind: TakeFault['kind'],
    isFound: boolean,
    message: Message,
    correction: Message,
    isMended = false,
  ): TakeFault | false => isFound && { kind, message, correction, isMended };

  // Nothing else can be measured of a picture that would not cut out.
  if (picture.doubt === 'background')
    return present([
      fault('background', true, msg('fault.background'), msg('prompt.fix.background', wordKey(key))),
    ]);
  const counts = { found: boxes.length, wanted: job.frames };
  const isMeantAsStill = !project.kit && counts.found === 1;
  const clippedCount = boxes.filter((box) => !encloses(inset(wholeOf(picture), 1), box)).length;
  const liftOf = (bottoms: readonly number[]): number => greatest(bottoms) - smallest(bottoms);
  const isFlat =
    action === 'jumping' &&
    picture.cutting.lines.every(
      (line) => liftOf(line.boxes.map(bottomOf)) < REVIEWING.leastLift * line.boxes[0].height,
    );
  const hasArc = liftOf(poses.map(({ shape }) => bottomOf(shape.body))) >= REVIEWING.leastLiftPx;
  const colours = coloursOfPet([...base, ...poses].map(({ pixels }) => pixels));
  const isCompared = base.length > 0 && poses.length > 0;
  const overlap = greatest(
    poses.flatMap(({ shape }) => base.map((each) => matchShapes(shape, each.shape).likeness)),
  );
  return present([
    fault(
      'count',
      counts.found !== counts.wanted && !isMeantAsStill,
      msg(counts.found < counts.wanted ? 'fault.tooFew' : 'fault.tooMany', {
        count: counts.found,
        wanted: counts.wanted,
      }),
      msg('prompt.fix.count', { count: counts.found, wanted: counts.wanted }),
    ),
    fault(
      'clipped',
      !!usedKey && clippedCount > 0,
      msg('fault.clipped', { count: clippedCount }),
      msg('prompt.fix.clipped'),
    ),
    fault(
      'touching',
      !!picture.hasTouching,
      msg('fault.touching'),
      msg('prompt.fix.touching'),
      counts.found === counts.wanted,
    ),
    fault(
      'nearKey',
      !!usedKey && isVivid(middleOf(usedKey)) && isTooNear(colours, middleOf(usedKey)),
      msg('fault.nearKey'),
      msg('prompt.fix.nearKey', wordKey(key)),
    ),
    fault(
      'flatJump',
      isFlat && boxes.length > 1,
      msg(hasArc ? 'note.jump.restored' : 'fault.flatJump'),
      msg('prompt.fix.flatJump'),
      hasArc,
    ),
    fault(
      'proportions',
      isCompared && !UNLIKE_STANCE.includes(action) && overlap < REVIEWING.leastOverlap,
      msg('fault.proportions'),
      msg('prompt.fix.proportions'),
    ),
    fault(
      'colours',
      isCompared && !sharesColours(poses, base),
      msg('fault.colours'),
      msg('prompt.fix.colours'),
    ),
  ]);
}
