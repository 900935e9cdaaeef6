const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

const KEY_FACES: Record<string, string> = {
  Period: '.',
  Comma: ',',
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
