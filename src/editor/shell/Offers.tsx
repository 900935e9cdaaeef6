import type { ReactNode } from 'react';
import { say } from '../../messages';
import type { Offer } from '../model/notices';
import { editor } from '../page/editor';
import { Button } from '../ui/Button';

export function Offers({ offers }: { readonly offers: readonly Offer[] }): ReactNode {
  return offers.map(({ label, run }) => (
    <Button
      key={label.key}
      look="small"
      onPress={() => {
        editor.notices.show(null);
        editor.perform(run);
      }}
    >
      {say(label)}
    </Button>
  ));
}
