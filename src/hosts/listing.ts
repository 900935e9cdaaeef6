import { setOtherField } from '../atlas/edits/details';
import type { Project } from '../atlas/projectSchema';
import type { ListingField, Target } from './target';

/** A field that is kept in the manifest. A submission.json that came with the pet may have said it already. */
export function manifestField(name: 'author' | 'license' | 'kind'): ListingField {
  return {
    name,
    read: ({ otherFields, submission }) => {
      const value = otherFields[name] ?? submission?.[name];
      return typeof value === 'string' ? value : '';
    },
    // Cleared, it must stay blank rather than fall back to the submission.
    write: (value) => (project) =>
      setOtherField(name, value || (project.submission?.[name] ? '' : undefined))(project),
  };
}

export const fieldsAskedBy = ({ listing = [] }: Target, project: Project): ListingField[] =>
  listing.filter(({ isAsked }) => isAsked?.(project) ?? true);

export const lacksRequiredField = (target: Target, project: Project): boolean =>
  fieldsAskedBy(target, project).some(({ isRequired, read }) => isRequired && read(project).trim() === '');
