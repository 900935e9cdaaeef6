import { useEffect } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Command } from '../model/editor';
import { editor } from '../page/editor';
import { hasDraft } from '../ui/fields';

const TEXT_ENTRY = 'textarea, select, input:not([type=range], [type=checkbox], [type=file])';
const OVERLAY = '[role=dialog], [role=alertdialog], [role=menu]';
/** Enter belongs to whatever it would activate. */
const ACTIVATED_BY_ENTER = 'button, a, summary, [role=option], [role=tab]';

const SLIDER_KEYS = /^(Arrow|Home$|End$|Page)/;

function reachesInto({ inFields }: Command, field: Element): boolean {
  return inFields === 'always' || (inFields === 'settled' && !hasDraft(field));
}

function answers(command: Command, event: KeyboardEvent, target: Element): boolean {
  if (target.closest(TEXT_ENTRY) && !reachesInto(command, target)) return false;
  if (target.matches('input[type=range]') && SLIDER_KEYS.test(event.key) && !event.altKey) return false;
  if (command.scope && !target.closest(`[data-keys=${command.scope}]`)) return false;
  if (!command.scope && event.key === 'Enter' && target.closest(ACTIVATED_BY_ENTER)) return false;
  return !!command.keys?.some((keys) => matchKeyBindingPress(event, parseKeybinding(keys)[0]));
}

/** While a dialog or menu is open, only the commands that it has taken up answer. */
export function useShortcuts(commands: readonly Command[], owner: 'page' | 'dialog' = 'page'): void {
  useEffect(() => {
    const isForUs = (target: EventTarget | null): target is Element =>
      target instanceof Element && (owner === 'dialog' || !document.querySelector(OVERLAY));
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target } = event;
      if (!isForUs(target) || event.isComposing) return;
      const bound = commands.filter((each) => !each.isPaste && answers(each, event, target));
      const command = bound.find(editor.isAvailable);
      // A chord stays ours while its command cannot run, or Alt+← would leave the page.
      const isChord = event.altKey || event.ctrlKey || event.metaKey;
      if (!command && !(isChord && bound.length > 0)) return;
      event.preventDefault();
      event.stopPropagation();
      if (command) editor.dispatch(command);
    };
    const onPaste = ({ target, defaultPrevented }: Event): void => {
      if (defaultPrevented || !isForUs(target) || target.closest(TEXT_ENTRY)) return;
      commands.filter((each) => each.isPaste).forEach(editor.dispatch);
    };
    addEventListener('paste', onPaste);
    // Captured, or a list would take letters as a search for an item.
    addEventListener('keydown', onKeyDown, true);
    return () => {
      removeEventListener('keydown', onKeyDown, true);
      removeEventListener('paste', onPaste);
    };
  }, [commands, owner]);
}
