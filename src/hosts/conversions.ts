import { setLayout } from '../atlas/edits/cells';
import { setDetails, shorten } from '../atlas/edits/details';
import { isPortableId, toPortableId } from '../atlas/portableId';
import { msg } from '../messages';
import type { Conversion } from './conversion';

export const toV1: Conversion = (project) =>
  project.layout === 1 ? null : { project: setLayout(1)(project), losses: [msg('loss.looks')] };

export function respellId(respell: (id: string) => string): Conversion {
  return (project) => {
    const [from, to] = [project.details.id, respell(project.details.id)];
    return from === to
      ? null
      : { project: setDetails({ id: to })(project), losses: [msg('loss.id', { from, to })] };
  };
}

export const withPortableId = respellId((id) => (isPortableId(id) ? id : toPortableId(id)));

export function cutText(field: 'displayName' | 'description', most: number): Conversion {
  return (project) => {
    const text = project.details[field];
    if (text.length <= most) return null;
    return {
      project: setDetails({ [field]: shorten(text, most) })(project),
      losses: [msg('loss.text', { field, most })],
    };
  };
}

export const withoutTracks: Conversion = (project) =>
  Object.keys(project.tracks).length === 0
    ? null
    : { project: { ...project, tracks: {} }, losses: [msg('loss.tracks')] };

export const withoutManifest: Conversion = (project) => ({ project, losses: [msg('loss.manifest')] });
