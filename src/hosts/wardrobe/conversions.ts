// What becomes of outfits and extra actions on the way to a target. The pet has its own look on.
import { omit, partition, uniq } from 'es-toolkit';
import { shorten } from '../../atlas/edits/details';
import { dropExtras } from '../../atlas/edits/extras';
import { cellsInRow } from '../../atlas/grid';
import { removeOutfits } from '../../atlas/outfits/edits';
import { outfitName } from '../../atlas/outfits/wear';
import { inOrder, type ScheduleRule } from '../../atlas/project';
import { extraRowsOf, filledCellsOf } from '../../atlas/rows';
import { cycleMs, stepsOfRow } from '../../atlas/timing';
import { present } from '../../helpers/lists';
import { factorOff, roundTo } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { msg, shortList, type SlotValue } from '../../messages';
import type { Conversion } from '../conversion';
import { ATTACHMENT_FIELDS } from './attachments';
import { isCondition } from './faults';
import { MOST } from './limits';
import { activityStrip, stepsOfStrip } from './strip';

const quoted = (named: readonly { name: string }[]): SlotValue =>
  shortList(
    named.map(({ name }) => msg('given.quoted', { name })),
    6,
  );

export const withoutOutfits: Conversion = ({ outfits, schedule, wardrobeFields, ...project }) =>
  outfits
    ? { project, losses: [msg('loss.outfits', { names: quoted(outfits), count: outfits.length })] }
    : null;

export const withoutExtras: Conversion = (project) =>
  project.extras
    ? {
        project: dropExtras(extraRowsOf(project))(project),
        losses: [msg('loss.extras', { names: quoted(project.extras), count: project.extras.length })],
      }
    : null;

/** The manifest came without the files that these fields declare. */
export const withoutUnbackedFields: Conversion = (project) => {
  const declared = ATTACHMENT_FIELDS.filter((field) => field in project.otherFields);
  return declared.length > 0
    ? {
        project: { ...project, otherFields: omit(project.otherFields, declared) },
        losses: declared.map((field) => msg('loss.unbacked', { field })),
      }
    : null;
};

export const withoutEmptyExtras: Conversion = (project) => {
  const arts = [project, ...present((project.outfits ?? []).map(({ art }) => art))];
  const empty = (project.extras ?? []).filter(
    ({ row }) => !arts.some(({ cells }) => cellsInRow(row).some((cell) => cells[cell])),
  );
  return empty.length > 0
    ? {
        project: dropExtras(empty.map(({ row }) => row))(project),
        losses: [msg('loss.emptyExtras', { names: quoted(empty), count: empty.length })],
      }
    : null;
};

const withFewEnough: Conversion = (project) => {
  const [outfits, extras] = [
    project.outfits?.slice(MOST.outfits) ?? [],
    project.extras?.slice(MOST.activities) ?? [],
  ];
  if (outfits.length + extras.length === 0) return null;
  return {
    project: inOrder(
      removeOutfits(outfits.map(({ key }) => key)),
      dropExtras(extras.map(({ row }) => row)),
    )(project),
    losses: present([
      outfits.length > 0 && msg('limit.outfits', { most: MOST.outfits, names: quoted(outfits) }),
      extras.length > 0 && msg('limit.activities', { most: MOST.activities, names: quoted(extras) }),
    ]),
  };
};

const withShortNames: Conversion = (project) => {
  const long = [...(project.outfits ?? []), ...(project.extras ?? [])].filter(
    ({ name }) => name.trim().length > MOST.nameLength,
  );
  const cut = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: shorten(named.name.trim(), MOST.nameLength),
  });
  if (long.length === 0) return null;
  return {
    project: withField(
      withField(project, 'outfits', project.outfits?.map(cut)),
      'extras',
      project.extras?.map(cut),
    ),
    losses: [msg('limit.name', { most: MOST.nameLength, names: quoted(long) })],
  };
};

const withSoundSchedule: Conversion = (project) => {
  const [sound, unsound] = partition(project.schedule ?? [], ({ when }) => isCondition(when));
  const namesIn = (rules: readonly ScheduleRule[]): SlotValue =>
    shortList(
      uniq(rules.map(({ outfit }) => outfit)).map((key) =>
        msg('given.quoted', { name: outfitName(project, key) }),
      ),
    );
  const losses = present([
    unsound.length > 0 && msg('limit.condition', { names: namesIn(unsound) }),
    sound.length > MOST.rules &&
      msg('limit.rules', { most: MOST.rules, names: namesIn(sound.slice(MOST.rules)) }),
  ]);
  return losses.length > 0 ? { project: { ...project, schedule: sound.slice(0, MOST.rules) }, losses } : null;
};

/** A clip's speed is rounded by less than this without a word. */
const UNNOTICED = 1.06;

const sayRetimed: Conversion = (project) => {
  const losses = (project.extras ?? []).flatMap(({ row, name }) => {
    const [own, strip] = [stepsOfRow(project, row), activityStrip(project, row)];
    const isAlike =
      filledCellsOf(project, row).length === 0 ||
      factorOff(cycleMs(stepsOfStrip(strip)) / cycleMs(own)) < UNNOTICED;
    return isAlike
      ? []
      : [
          msg('limit.timing', {
            name,
            frames: strip.cells.length,
            fps: strip.fps,
            seconds: roundTo(strip.cells.length / strip.fps, 2),
            before: roundTo(cycleMs(own) / 1000, 2),
          }),
        ];
  });
  return losses.length > 0 ? { project, losses } : null;
};

export const WITHIN_OPENPETS_LIMITS = [
  withoutEmptyExtras,
  withFewEnough,
  withShortNames,
  withSoundSchedule,
  sayRetimed,
];
