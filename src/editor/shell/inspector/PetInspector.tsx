import type { ReactNode } from 'react';
import { setBaseline } from '../../../atlas/edits/placement';
import { WHOLE_PET } from '../../../atlas/style/edits';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { DetailsForm } from '../../parts/DetailsForm';
import { Part } from '../../parts/Part';
import { Slot } from '../../parts/Slot';
import { NumberField } from '../../ui/NumberField';

export function PetInspector(): ReactNode {
  const { baselineY } = useProject();
  return (
    <>
      <Slot name="aboveDetails" />
      <Slot name="style" scope={WHOLE_PET} />
      <Part title={t('inspector.details')}>
        <DetailsForm />
      </Part>
      <Part title={t('inspector.wholePet')}>
        <CommandGrid
          label={t('inspector.wholePet')}
          commands={[
            'command.repair',
            'command.steady',
            'command.animate',
            'command.looks',
            'extra.fromFile',
            'extra.makeSleep',
            'command.cuts',
            'kit.getLooks',
            'kit.save',
            ...(['repeat.clear'] as const).filter(editor.isAvailable),
          ]}
        />
        <div className="inspector-fields">
          <NumberField
            label={t('sheet.baseline')}
            hint={t('sheet.baselineHint')}
            value={baselineY}
            onChange={(y) => editor.commit(msg('edit.baseline'), setBaseline(y))}
          />
        </div>
      </Part>
      <Slot name="belowDetails" />
    </>
  );
}
