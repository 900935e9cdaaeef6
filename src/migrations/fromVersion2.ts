// Version 2 also kept all of a hatch-pet request among a pet's fields, and tied credits, ticks and dismissals to no art.
import { mapValues, omit } from 'es-toolkit';
import { confirmPoses, markOfArt } from '../atlas/artMarks';
import { withCreditsOnArt } from '../atlas/credits';
import { withNoteIds } from '../atlas/edits/review';
import { drawingKey, framesOf, inOrder, type Edit, type Project, type Track } from '../atlas/project';
import { holdsRequest, timingsOnly, withoutRequest } from '../atlas/requestFields';
import { parseProject } from '../atlas/storedProject';
import { dropUnusedTakes } from '../atlas/takes';
import { oldDrawingKey, oldFramesOf } from './storeFigures';
import type { Version2 } from './version2';

/** `converted` is `old`, with its figures stored. */
export function fromVersion2(old: Version2, converted: object): Project {
  const notes = old.reviewNotes && { reviewNotes: withNoteIds(old.reviewNotes) };
  return inOrder(
    dropUnusedTakes,
    withoutItsRequest,
    withCreditsOnArt,
    withDismissalsOnArt,
    confirmPoses(old.posesConfirmed),
    withPuppetOf(old),
  )(parseProject({ ...converted, ...notes, version: 3 }));
}

const timingOf = (track: Track): Track => omit(track, ['otherFields']);

const withoutItsRequest: Edit = (project) =>
  holdsRequest(project.otherFields)
    ? {
        ...project,
        otherFields: withoutRequest(project.otherFields),
        tracks: mapValues(project.tracks, timingOf),
        shelf: project.shelf.map((take) => ({ ...take, ...(take.track && { track: timingOf(take.track) }) })),
        sharedVersions: project.sharedVersions?.map((shared) => ({
          ...shared,
          ...(shared.animations && { animations: timingsOnly(shared.animations) }),
        })),
      }
    : project;

const withDismissalsOnArt: Edit = (project) => {
  const onItsArt = (key: string): string =>
    key.replace(/^[\w-]+ (\d+)$/, (_, cell: string) => `${key} ${markOfArt(project, [Number(cell)])}`);
  return project.dismissed ? { ...project, dismissed: project.dismissed.map(onItsArt) } : project;
};

/** Its drawing may have another source now. */
const withPuppetOf =
  (old: Version2): Edit =>
  (project) => {
    const at = oldFramesOf(old).findIndex(({ art }) => oldDrawingKey(art) === old.puppet?.drawing);
    return project.puppet && at >= 0
      ? { ...project, puppet: { ...project.puppet, drawing: drawingKey(framesOf(project)[at]) } }
      : project;
  };
