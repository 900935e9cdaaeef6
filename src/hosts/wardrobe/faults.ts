// Why OpenPets would refuse a pet's wardrobe or its activities.
import { CELL, MOST_EXTRA_FRAMES, sheetSize, type Layout } from '../../atlas/grid';
import { isJsonList, isJsonObject, textIn, type Json, type JsonObject } from '../../helpers/json';
import { msg, type Message } from '../../messages';
import type { Size } from '../../pixels/pixels';
import type { Attachment, Attachments } from './attachments';
import { LEAST, MOST, OWN_LOOK_ID, RESERVED_OUTFIT_IDS, WARDROBE_ID } from './limits';

const TIME = /^([01]\d|2[0-3]):[0-5]\d$/;
const DAYS = /^(sun|mon|tue|wed|thu|fri|sat)$/;

type FaultOf = (entry: JsonObject, earlier: readonly JsonObject[]) => Message | false;

const matches = (pattern: RegExp, value: Json | undefined): value is string =>
  typeof value === 'string' && pattern.test(value);
const isWholeWithin = (value: Json | undefined, least: number, most: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
const malformed = (field: string): Message => msg('refusal.malformed', { field });

/** The entries of a list that have no fault. The faults of the others are added to `faults`. */
function soundEntries(
  list: Json | undefined,
  field: string,
  most: number,
  faults: Message[],
  faultOf: FaultOf,
): JsonObject[] {
  if (list !== undefined && !isJsonList(list)) faults.push(malformed(field));
  const sound: JsonObject[] = [];
  for (const entry of isJsonList(list) ? list : []) {
    const fault =
      sound.length === most
        ? msg('refusal.tooMany', {
            field,
            most,
            name: (isJsonObject(entry) && textIn(entry.displayName ?? entry.outfit)) || '',
          })
        : isJsonObject(entry)
          ? faultOf(entry, sound)
          : malformed(field);
    if (fault) faults.push(fault);
    else sound.push(entry as JsonObject);
  }
  return sound;
}

const isWellNamed = ({ id, displayName }: JsonObject, earlier: readonly JsonObject[]): boolean =>
  matches(WARDROBE_ID, id) &&
  earlier.every((other) => other.id !== id) &&
  (textIn(displayName)?.trim().length ?? Infinity) <= MOST.nameLength;

function faultOfFile(file: Attachment | undefined, path: string, { width, height }: Size): Message | false {
  if (!file) return msg('refusal.declaredMissing', { file: path });
  const { picture } = file;
  if (!picture || !path.endsWith(picture.format)) return msg('refusal.declaredFormat', { file: path });
  return (
    (picture.width !== width || picture.height !== height) &&
    msg('refusal.declaredSize', { file: path, width, height })
  );
}

/** 2000 had a 29 February. */
const isDate = (text: Json | undefined): boolean =>
  matches(/^\d\d-\d\d$/, text) && new Date(`2000-${text}`).toJSON()?.slice(5, 10) === text;

export function isCondition(when: Json | undefined): boolean {
  if (!isJsonObject(when)) return false;
  const { time, days, dates } = when as Partial<JsonObject>;
  const verdicts = [
    time === undefined
      ? undefined
      : isJsonObject(time) && matches(TIME, time.from) && matches(TIME, time.to) && time.from !== time.to,
    days === undefined
      ? undefined
      : isJsonList(days) && days.length > 0 && days.every((day) => matches(DAYS, day)),
    dates === undefined ? undefined : isJsonObject(dates) && isDate(dates.from) && isDate(dates.to),
  ];
  return verdicts.includes(true) && !verdicts.includes(false);
}

function soundOutfits(
  wardrobe: Json | undefined,
  files: Attachments,
  layout: Layout,
  faults: Message[],
): JsonObject[] | undefined {
  if (wardrobe === undefined) return undefined;
  if (!isJsonObject(wardrobe) || !isJsonList(wardrobe.outfits) || wardrobe.outfits.length === 0)
    return void faults.push(malformed('wardrobe'));
  const outfits = soundEntries(
    wardrobe.outfits,
    'wardrobe.outfits',
    MOST.outfits,
    faults,
    (outfit, earlier) => {
      const [id, path] = [textIn(outfit.id), textIn(outfit.spritesheetPath) ?? ''];
      const isWellFormed =
        isWellNamed(outfit, earlier) &&
        !RESERVED_OUTFIT_IDS.includes(id ?? '') &&
        [`outfits/${id}.webp`, `outfits/${id}.svg`].includes(path);
      return isWellFormed ? faultOfFile(files[path], path, sheetSize(layout)) : malformed('wardrobe.outfits');
    },
  );
  if (outfits.length === 0) return undefined;
  soundEntries(
    wardrobe.schedule,
    'wardrobe.schedule',
    MOST.rules,
    faults,
    ({ outfit, when, enabled = true }) =>
      !(isOutfitOf(outfits, outfit) && isCondition(when) && typeof enabled === 'boolean') &&
      malformed('wardrobe.schedule'),
  );
  return outfits;
}

const isOutfitOf = (outfits: Json | undefined, id: Json | undefined): boolean =>
  id === OWN_LOOK_ID ||
  (isJsonList(outfits) && outfits.some((outfit) => isJsonObject(outfit) && outfit.id === id));

function checkActivities(
  activities: Json | undefined,
  outfits: Json | undefined,
  files: Attachments,
  faults: Message[],
): void {
  let spentBytes = 0;
  const faultOfStrip = (
    { outfitId, spritesheetPath, frameCount, fps }: JsonObject,
    path: string,
  ): Message | false => {
    if (
      !isOutfitOf(outfits, outfitId) ||
      spritesheetPath !== path ||
      !isWholeWithin(frameCount, LEAST.frames, MOST_EXTRA_FRAMES) ||
      !isWholeWithin(fps, 1, MOST.fps)
    )
      return malformed('activities');
    if (frameCount < LEAST.seconds * fps || frameCount > MOST.seconds * fps)
      return msg('refusal.activityLength', { file: path });
    const fault = faultOfFile(files[path], path, { width: frameCount * CELL.width, height: CELL.height });
    if (fault) return fault;
    const { hasBadFrame, byteLength } = files[path];
    if (hasBadFrame) return msg('refusal.activityFrame', { file: path });
    const most = Math.min(MOST.stripBytes, MOST.allStripBytes - spentBytes);
    if (byteLength > most)
      return msg('refusal.fileTooLarge', { file: path, most: most.toLocaleString('en') });
    spentBytes += byteLength;
    return false;
  };
  const sound = soundEntries(activities, 'activities', MOST.activities, faults, (activity, earlier) =>
    isWellNamed(activity, earlier)
      ? faultOfStrip(activity, `activities/${textIn(activity.id)}.webp`)
      : malformed('activities'),
  );
  for (const activity of sound)
    soundEntries(activity.outfitVariants, 'outfitVariants', MOST.outfits, faults, (variant, earlier) =>
      [activity, ...earlier].some(({ outfitId }) => outfitId === variant.outfitId)
        ? malformed('outfitVariants')
        : faultOfStrip(variant, `activities/${textIn(activity.id)}.${textIn(variant.outfitId)}.webp`),
    );
}

export function faultsOfAttachments(fields: JsonObject, files: Attachments, layout: Layout): Message[] {
  const faults: Message[] = [];
  checkActivities(fields.activities, soundOutfits(fields.wardrobe, files, layout, faults), files, faults);
  return faults;
}
