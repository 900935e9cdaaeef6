import { Link2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { usePet } from '../../page/hooks';
import { IconButton } from '../../ui/Button';
import { unlink, useLinks } from './linkStore';

export function LinkedChips(): ReactNode {
  const petKey = usePet((pet) => pet?.key);
  return useLinks()
    .filter((link) => link.petKey === petKey)
    .map((link, at) => (
      <span key={at} className="linked" title={t('linked.hint')}>
        <Link2 size={14} aria-hidden />
        <span className="one-line">{link.handle.name}</span>
        <IconButton
          icon={X}
          label={t('linked.stop', { name: link.handle.name })}
          onPress={() => unlink(link)}
        />
      </span>
    ));
}
