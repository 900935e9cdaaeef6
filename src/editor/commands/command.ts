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
  readonly isEnabled?: () => boolean;
  readonly isOn?: () => boolean;
  readonly run: () => void;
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
