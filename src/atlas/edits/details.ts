import type { Json } from '../../helpers/json';
import type { Details, Edit } from '../project';

export function setDetails(change: Partial<Details>): Edit {
  return (project) => ({ ...project, details: { ...project.details, ...change } });
}

export function confirmPoses(posesConfirmed: boolean): Edit {
  return (project) => ({ ...project, posesConfirmed });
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
