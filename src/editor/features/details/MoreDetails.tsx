import { useState, type ReactNode } from 'react';
import { MANIFEST_FILE } from '../../../hosts/packageFacts';
import { t } from '../../../messages';
import { useDraft } from '../../page/hooks';
import { ListingFields } from './ListingFields';
import { ManifestText } from './ManifestText';

export function MoreDetails(): ReactNode {
  const [manifestDraft] = useDraft('manifest');
  return (
    <>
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
