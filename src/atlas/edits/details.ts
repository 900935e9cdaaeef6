import type { Json } from '../../helpers/json';
import { inEveryLanguage, msg, t } from '../../messages';
import type { Details, Edit } from '../project';

export function setDetails(change: Partial<Details>): Edit {
  return (project) => ({ ...project, details: { ...project.details, ...change } });
}

/** An id that the artist has set no longer follows the name, even if it is the same. */
export function chooseId(id: string): Edit {
  return ({ madeUpId, ...project }) => setDetails({ id })(project);
}

/** A made-up description follows. */
export function setName(displayName: string): Edit {
  return (project) => {
    const { description, displayName: name } = project.details;
    const wasMadeUp = inEveryLanguage(msg('pet.defaultDescription', { name })).includes(description);
    return setDetails({
      displayName,
      ...(wasMadeUp && { description: t('pet.defaultDescription', { name: displayName }) }),
    })(project);
  };
}

/** `id` was made from `name`. Nothing changes if the id is the artist's, or the pet has been renamed again. */
export function followName(name: string, id: string): Edit {
  return (project) => {
    const { details, madeUpId } = project;
    const follows = details.id === madeUpId && details.displayName === name && details.id !== id;
    return follows ? { ...setDetails({ id })(project), madeUpId: id } : project;
  };
}

/** Cuts text to `most` UTF-16 units, which is how hosts count, without splitting a character. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (kept.length + segment.length >= most) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** Undefined removes the field. */
export function setOtherField(field: string, value: Json | undefined): Edit {
  return (project) => {
    const { [field]: before, ...others } = project.otherFields;
    return {
      ...project,
      otherFields: value === undefined ? others : { ...project.otherFields, [field]: value },
    };
  };
}

/** The tightest limits of any host or gallery, which are petdex's. */
export const PORTABLE_LENGTHS = { displayName: 60, description: 280 };
