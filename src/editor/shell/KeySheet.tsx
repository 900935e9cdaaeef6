import type { ReactNode } from 'react';
import { groupBy } from '../../helpers/lists';
import { t } from '../../messages';
import type { Command } from '../model/editor';
import { spellKeys } from '../page/spellKeys';
import { COMMAND_GROUPS, useFeatures, type Feature } from '../parts/Slot';
import { Dialog } from '../ui/Dialog';
import { APP_COMMANDS } from './appCommands';
import './keySheet.css';

const GESTURES = ['move', 'swap', 'copy', 'row', 'handles', 'axis', 'free', 'open', 'pan', 'zoom'] as const;

/** A line for each label. The four arrow commands that share one are shown together. */
function linesOf(commands: readonly Command[]): [label: string, keys: string][] {
  return [...groupBy(commands, (command) => command.label)].flatMap(([label, [{ keys }, ...others]]) =>
    keys ? [[t(label), spellKeys(keys[0]) + (others.length > 0 ? ' ↑ → ↓' : '')]] : [],
  );
}

export function KeySheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const features: readonly Feature[] = [{ commands: { general: APP_COMMANDS } }, ...useFeatures()];
  const sections = [
    ...COMMAND_GROUPS.map((group) => ({
      title: t(`keys.${group}`),
      lines: linesOf(features.flatMap(({ commands }) => commands?.[group] ?? [])),
    })),
    {
      title: t('keys.pointer'),
      lines: GESTURES.map((name) => [t(`gesture.${name}`), t(`gesture.${name}How`)]),
    },
  ];
  return (
    <Dialog title={t('command.keys')} width="wide" onClose={onClose}>
      <div className="key-sheet" tabIndex={0}>
        {sections.map(({ title, lines }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {lines.map(([label, keys]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
