import { sheetSize } from '../atlas/grid';
import type { Project } from '../atlas/projectSchema';
import { fieldsAskedBy } from '../hosts/listing';
import type { ListingField, Target } from '../hosts/target';

/** What to paste into a gallery's form or pull request. It is in English, as the galleries are. `project` has been converted for the target. */
export function submissionText(project: Project, target: Target): string {
  const { details, layout } = project;
  const facts = fieldsAskedBy(target, project).map(({ name, read, filedAs = read }) => [
    LABELS[name],
    filedAs(project).trim(),
  ]);
  const lines = [
    ['Id', details.id],
    ...facts.filter(([, value]) => value !== ''),
    [
      'Sprite sheet',
      `v${layout}, ${sheetSize(layout).width}×${sheetSize(layout).height}, ${layout === 2 ? 'nine actions and sixteen looks' : 'nine actions'}`,
    ],
  ];
  return `${[details.displayName, details.description, lines.map(([label, value]) => `- ${label}: ${value}`).join('\n')].join('\n\n')}\n`;
}

const LABELS: Record<ListingField['name'], string> = {
  author: 'Author',
  authorSlug: 'Handle',
  license: 'Licence',
  category: 'Category',
  kind: 'Kind',
  character: 'Character',
  canonicalKey: 'Canonical key',
};
