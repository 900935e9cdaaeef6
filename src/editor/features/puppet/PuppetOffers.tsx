import type { ReactNode } from 'react';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CommandButton } from '../../parts/CommandButton';
import { puppetCommands } from './puppetCommands';

/** What the puppet can do for the selected frames, while there is anything. */
export function PuppetOffers(): ReactNode {
  useProject();
  const offered = [puppetCommands.between, puppetCommands.follow].filter(({ isEnabled }) =>
    isEnabled(editor),
  );
  return (
    offered.length > 0 && (
      <div className="button-row">
        {offered.map((command) => (
          <CommandButton key={command.label} command={command} isWorded />
        ))}
      </div>
    )
  );
}
