import type { ReactNode } from 'react';
import { say, type Message } from '../../messages';

/** What packaging changes or leaves out. */
export function Losses({ losses }: { readonly losses: readonly Message[] }): ReactNode {
  return losses.map((loss, at) => (
    <p key={at} className="callout" data-tone="warning">
      {say(loss)}
    </p>
  ));
}
