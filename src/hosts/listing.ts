import { setOtherField } from '../atlas/edits/details';
import { inOrder, type Edit } from '../atlas/project';
import type { Project } from '../atlas/projectSchema';
import { isJsonObject, type Json } from '../helpers/json';
import type { ListingField, Target } from './target';

/** Some manifests give an author or a licence as an object, with a name among its fields. */
function asWritten(value: Json | undefined): string {
  const text = isJsonObject(value) ? value.name : value;
  return typeof text === 'string' ? text : '';
}

export const setSubmissionField =
  (field: string) =>
  (value: string): Edit =>
  (project) => ({ ...project, submission: { ...project.submission, [field]: value } });

/** A field that is kept in the manifest. A submission.json that came with the pet may have said it already. */
export function manifestField(name: 'author' | 'license' | 'kind'): ListingField {
  return {
    name,
    read: ({ otherFields, submission }) => asWritten(otherFields[name]) || asWritten(submission?.[name]),
    write: (value) =>
      inOrder(
        (project) => {
          const had = project.otherFields[name];
          return setOtherField(
            name,
            isJsonObject(had) ? { ...had, name: value } : value || undefined,
          )(project);
        },
        // Or else, once cleared, it would fall back to the submission's.
        (project) => (value || !project.submission?.[name] ? project : setSubmissionField(name)('')(project)),
      ),
  };
}

export const fieldsAskedBy = ({ listing = [] }: Target, project: Project): ListingField[] =>
  listing.filter(({ isAsked }) => isAsked?.(project) ?? true);

export const missingFields = (target: Target, project: Project): ListingField[] =>
  fieldsAskedBy(target, project).filter(({ isRequired, read }) => isRequired && read(project).trim() === '');

export const lacksRequiredField = (target: Target, project: Project): boolean =>
  missingFields(target, project).length > 0;
