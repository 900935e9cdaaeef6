import { useState, type ReactNode } from 'react';
import { setBaseline } from '../../../atlas/edits/placement';
import { WHOLE_PET } from '../../../atlas/style/edits';
import { MANIFEST_FILE } from '../../../hosts/packageFacts';
import { msg, t } from '../../../messages';
import { repairCommand } from '../../features/checks/repairCommand';
import { ListingFields } from '../../features/details/ListingFields';
import { ManifestText } from '../../features/details/ManifestText';
import { frameCommands } from '../../features/frames/frameCommands';
import { kitCommands } from '../../features/kit/kitCommands';
import { KitSummary } from '../../features/kit/KitSummary';
import { rowCommands } from '../../features/rows/rowCommands';
import { styleCommands } from '../../features/styling/styleCommands';
import { isAvailable } from '../../model/command';
import { commit, useProject } from '../../model/document';
import { useDraft } from '../../model/drafts';
import { CommandGrid } from '../../parts/CommandButton';
import { DetailsForm } from '../../parts/DetailsForm';
import { Part } from '../../parts/Part';
import { NumberField } from '../../ui/NumberField';
import { StyleParts } from './StyleParts';

export function PetInspector(): ReactNode {
  const { baselineY } = useProject();
  const [manifestDraft] = useDraft('manifest');
  return (
    <>
      <KitSummary />
      <DetailsForm />
      <StyleParts scope={WHOLE_PET} />
      <Part title={t('inspector.wholePet')}>
        <CommandGrid
          label={t('inspector.wholePet')}
          commands={[
            repairCommand,
            frameCommands.steady,
            rowCommands.animate,
            rowCommands.looks,
            frameCommands.cuts,
            kitCommands.looks,
            kitCommands.save,
            ...[styleCommands.clearRetouches].filter(isAvailable),
          ]}
        />
        <div className="inspector-fields">
          <NumberField
            label={t('sheet.baseline')}
            hint={t('sheet.baselineHint')}
            value={baselineY}
            onChange={(y) => commit(msg('edit.baseline'), setBaseline(y))}
          />
        </div>
      </Part>
      <Fold title={t('inspector.listing')}>
        <ListingFields />
      </Fold>
      <Fold title={MANIFEST_FILE} startsOpen={manifestDraft !== null}>
        <ManifestText />
      </Fold>
    </>
  );
}

function Fold({
  title,
  startsOpen,
  children,
}: {
  readonly title: string;
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  const [isOpen] = useState(startsOpen);
  return (
    <details className="fold inspector-part" open={isOpen}>
      <summary>{title}</summary>
      <div className="form">{children}</div>
    </details>
  );
}
