import { useState, type ReactNode } from 'react';
import type { Project } from '../../../atlas/projectSchema';
import { installLink } from '../../../hosts/installLink';
import { t } from '../../../messages';
import { CopyButton } from '../../parts/CopyButton';
import { Reported } from '../../ui/Reported';
import { TextField } from '../../ui/TextField';

export function InstallLink({ project }: { readonly project: Project }): ReactNode {
  const [address, setAddress] = useState('');
  const link = installLink(project, address.trim());
  return (
    <>
      <h3 className="section-title">
        {t('install.link')} <Reported />
      </h3>
      <TextField
        label={t('install.imageUrl')}
        hint={t('install.imageUrlHint')}
        value={address}
        isInvalid={address !== '' && !link}
        onChange={setAddress}
      />
      {link && (
        <span className="copy-line">
          <code>{link}</code>
          <CopyButton contents={link} />
        </span>
      )}
    </>
  );
}
