import { ACTIONS } from '../../atlas/actions';
import { isJsonList, isJsonObject, type Json, type JsonObject } from '../../helpers/json';
import type { Track } from '../../atlas/project';
import { msg, type Message } from '../../messages';
import { present } from '../../helpers/lists';
import { numberIn, respellKeys } from './values';

/** Reads `animations`. Numbers that are out of range stay as they are, for lint to explain. */
export function readTracks(animations: Json | undefined, notes: Message[]): Record<string, Track> {
  if (animations === undefined) return {};
  if (!isJsonObject(animations)) {
    notes.push(msg('note.unreadableValue', { field: 'animations', value: JSON.stringify(animations) }));
    return {};
  }

  const written = Object.entries(respellKeys(animations, ACTIONS, notes)).map(
    ([name, track]) => [name, fieldsOf(name, track, notes)] as const,
  );
  if (written.some(([, track]) => 'loop' in track || 'fallback' in track))
    notes.push(msg('note.loopDropped'));
  const isQuoted = (value: Json): boolean => typeof value === 'string' && numberIn(value) !== undefined;
  if (written.some(([, { frames, fps }]) => [...listIn(frames), fps].some(isQuoted))) {
    notes.push(msg('note.quotedNumbers'));
  }
  return Object.fromEntries(written.map(([name, track]) => [name, readTrack(name, track, notes)]));
}

function fieldsOf(name: string, track: Json, notes: Message[]): JsonObject {
  if (isJsonObject(track)) return respellKeys(track, ['frames', 'fps', 'loop', 'fallback'], notes);
  notes.push(msg('note.bareTrack', { track: name }));
  return { frames: track };
}

/** Also takes `"0, 1, 2"`. */
function listIn(frames: Json | undefined): readonly Json[] {
  if (isJsonList(frames)) return frames;
  return typeof frames === 'string' ? frames.split(/[\s,]+/).filter(Boolean) : present([frames]);
}

function readTrack(name: string, track: JsonObject, notes: Message[]): Track {
  const { frames, fps, loop, fallback, ...otherFields } = track;
  const read = (field: string, value: Json): number | undefined => {
    const number = numberIn(value);
    if (number === undefined) {
      notes.push(
        msg('note.unreadableValue', { field: `animations.${name}.${field}`, value: JSON.stringify(value) }),
      );
    }
    return number;
  };
  // A lone number is more likely a count than an index, so it is not guessed at.
  if (typeof frames === 'number') {
    notes.push(msg('note.unreadableValue', { field: `animations.${name}.frames`, value: frames }));
  }
  const speed = fps === undefined ? undefined : read('fps', fps);
  return {
    frames: typeof frames === 'number' ? [] : present(listIn(frames).map((index) => read('frames', index))),
    ...(speed !== undefined && { fps: speed }),
    ...(Object.keys(otherFields).length > 0 && { otherFields }),
  };
}
