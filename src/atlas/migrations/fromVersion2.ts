// Version 2 kept all of a hatch-pet request among a pet's fields, and tied credits, ticks and dismissals to no art.
import { mapValues, omit } from 'es-toolkit';
import { z } from 'zod';
import { markOfArt, markOfPoses } from '../artMarks';
import { withCreditsOnArt } from '../credits';
import { withNoteIds } from '../edits/review';
import { projectSchema, type Track } from '../projectSchema';
import { holdsRequest, timingsOnly, withoutRequest } from '../requestFields';

const { reviewNotes, ...unchanged } = projectSchema.unwrap().shape;
const note = reviewNotes.unwrap().unwrap().element.unwrap().omit({ id: true, revision: true });

const version2 = z.object({
  ...unchanged,
  version: z.literal(2),
  posesConfirmed: z.boolean(),
  reviewNotes: z.array(note).optional(),
});

const timingOf = (track: Track): Track => omit(track, ['otherFields']);

export function fromVersion2(stored: unknown): unknown {
  const { posesConfirmed, ...old } = version2.parse(stored);
  const { otherFields, tracks, shelf, sharedVersions, dismissed, reviewNotes: notes } = old;
  const onItsArt = (key: string): string =>
    key.replace(/^[\w-]+ (\d+)$/, (_, cell: string) => `${key} ${markOfArt(old, [Number(cell)])}`);
  return withCreditsOnArt({
    ...old,
    version: 3,
    ...(holdsRequest(otherFields) && {
      otherFields: withoutRequest(otherFields),
      tracks: mapValues(tracks, timingOf),
      shelf: shelf.map((take) => ({ ...take, ...(take.track && { track: timingOf(take.track) }) })),
      sharedVersions: sharedVersions?.map((shared) => ({
        ...shared,
        ...(shared.animations && { animations: timingsOnly(shared.animations) }),
      })),
    }),
    ...(posesConfirmed && { confirmedPoses: markOfPoses(old) }),
    ...(dismissed && { dismissed: dismissed.map(onItsArt) }),
    ...(notes && { reviewNotes: withNoteIds(notes) }),
  });
}
