import { ArrowRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RenderedPet } from '../../../arrange/remix';
import { firstCellOf } from '../../../atlas/grid';
import { rowName, rowsOf } from '../../../atlas/rows';
import { textIn } from '../../../helpers/json';
import { present } from '../../../helpers/lists';
import { say, t } from '../../../messages';
import { dragToRow } from '../../canvas/dragRow';
import { editor } from '../../page/editor';
import { CellCanvas } from '../../parts/CellCanvas';
import { IconButton } from '../../ui/Button';
import { takeDonorRow, useDonor } from './donor';

export function DonorRows({ donor: { project, cells } }: { readonly donor: RenderedPet }): ReactNode {
  const rows = rowsOf(project).filter((row) => cells[firstCellOf(row)]);
  const { author, license } = project.otherFields;
  return (
    <section className="donor" aria-label={project.details.displayName}>
      <header>
        <h3>{project.details.displayName}</h3>
        <IconButton icon={X} label={t('remix.close')} onPress={() => useDonor.setState({ donor: null })} />
      </header>
      <p className="field-hint">
        {present([textIn(author), textIn(license) ?? t('remix.noLicence')]).join(' · ')}
      </p>
      <p className="field-hint">{t('remix.hint')}</p>
      <ul>
        {rows.map((row) => (
          <li
            key={row}
            onPointerDown={({ nativeEvent }) =>
              dragToRow(editor, nativeEvent, cells[firstCellOf(row)], (to) => takeDonorRow(editor, row, to))
            }
          >
            <CellCanvas cell={cells[firstCellOf(row) + 1]} data-backdrop="chosen" />
            <span>{say(rowName(project, row))}</span>
            <IconButton
              icon={ArrowRight}
              label={t('remix.takeRow', { row: rowName(project, row) })}
              onPress={() => takeDonorRow(editor, row)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
