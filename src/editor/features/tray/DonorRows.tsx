import { range } from 'es-toolkit';
import { ArrowRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RenderedPet } from '../../../arrange/remix';
import { rowName } from '../../../atlas/actions';
import { COLUMNS, ROWS } from '../../../atlas/grid';
import { textIn } from '../../../helpers/json';
import { present } from '../../../helpers/lists';
import { say, t } from '../../../messages';
import { dragToRow } from '../../canvas/dragRow';
import { editor } from '../../page/editor';
import { CellCanvas } from '../../parts/CellCanvas';
import { IconButton } from '../../ui/Button';
import { takeDonorRow, useDonor } from './donor';

export function DonorRows({ donor: { project, cells } }: { readonly donor: RenderedPet }): ReactNode {
  const rows = range(ROWS[project.layout]).filter((row) => cells[row * COLUMNS]);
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
              dragToRow(editor, nativeEvent, cells[row * COLUMNS], (to) => takeDonorRow(editor, row, to))
            }
          >
            <CellCanvas cell={cells[row * COLUMNS + 1]} data-backdrop="chosen" />
            <span>{say(rowName(row))}</span>
            <IconButton
              icon={ArrowRight}
              label={t('remix.takeRow', { row: rowName(row) })}
              onPress={() => takeDonorRow(editor, row, row)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
