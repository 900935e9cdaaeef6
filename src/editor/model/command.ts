import type { LucideIcon } from 'lucide-react';
import type { PlainKey } from '../../messages';

/** One thing that the artist can do. Buttons, menus, the palette, keys and the key sheet are all made from these. */
export interface Command {
  readonly label: PlainKey;
  readonly icon?: LucideIcon;
  /** As tinykeys spells them: `$mod` is Ctrl or Cmd. */
  readonly keys?: readonly string[];
  /** The keys work only while focus is inside the element with this `data-keys`. */
  readonly scope?: 'sheet' | 'timeline' | 'tray';
  /** It runs from the browser's paste event, which alone can tell whether files were pasted instead. */
  readonly isPaste?: boolean;
  /** Its keys work inside a text field too: always, or unless the field has typing of its own to take back. */
  readonly inFields?: 'always' | 'settled';
  readonly isEnabled?: () => boolean;
  readonly isOn?: () => boolean;
  /** Only `dispatch` calls it. It returns the promise of any work that goes on, so that a failure is reported. */
  readonly run: () => unknown;
}

export const isAvailable = (command: Command): boolean => command.isEnabled?.() ?? true;

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

const KEY_FACES: Record<string, string> = {
  $mod: IS_APPLE ? '⌘' : 'Ctrl',
  Alt: IS_APPLE ? '⌥' : 'Alt',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Equal: '+',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '−',
};

/** Keys as they are printed on a keyboard. */
export function spellKeys(keys: string): string {
  return keys
    .split('+')
    .map((key) => KEY_FACES[key] ?? key.replace(/^Digit/, ''))
    .join(' ');
}
