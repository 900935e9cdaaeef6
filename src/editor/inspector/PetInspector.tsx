import { useState, type ReactNode } from 'react';
import { setBaseline } from '../../atlas/edits/placement';
import { WHOLE_PET } from '../../atlas/style/edits';
import { MANIFEST_FILE } from '../../hosts/packageFacts';
import { msg, t } from '../../messages';
import { appCommands } from '../commands/appCommands';
import { isAvailable } from '../commands/command';
import { CommandGrid } from '../commands/CommandButton';
import { frameCommands } from '../commands/frameCommands';
import { kitCommands } from '../commands/kitCommands';
import { rowCommands } from '../commands/rowCommands';
import { styleCommands } from '../commands/styleCommands';
import { DetailsForm } from '../details/DetailsForm';
import { ListingFields } from '../details/ListingFields';
import { ManifestText } from '../details/ManifestText';
import { KitSummary } from '../kit/KitSummary';
import { commit, useProject } from '../state/document';
import { useDraft } from '../state/drafts';
import { StyleParts } from '../styling/StyleParts';
import { NumberField } from '../ui/NumberField';
import { Part } from './Part';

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
            appCommands.repair,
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
