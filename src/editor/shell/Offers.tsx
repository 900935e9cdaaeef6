import type { ReactNode } from 'react';
import { say } from '../../messages';
import { perform } from '../model/dispatch';
import { showNotice, type Offer } from '../model/notices';
import { Button } from '../ui/Button';

export function Offers({ offers }: { readonly offers: readonly Offer[] }): ReactNode {
  return offers.map(({ label, run }) => (
    <Button
      key={label.key}
      look="small"
      onPress={() => {
        showNotice(null);
        perform(run);
      }}
    >
      {say(label)}
    </Button>
  ));
}
