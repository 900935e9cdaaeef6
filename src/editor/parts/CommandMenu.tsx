import { Ellipsis } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { Menu as AriaMenu, Popover, Separator } from 'react-aria-components';
import { t, type PlainKey } from '../../messages';
import type { Point } from '../../pixels/pixels';
import type { Command } from '../model/editor';
import { editor } from '../page/editor';
import { spellKeys } from '../page/spellKeys';
import { Button } from '../ui/Button';
import { clientPoint } from '../ui/followDrag';
import { Menu, MenuItem } from '../ui/Menu';
import { commandsOf } from './CommandButton';

type Sections = readonly (readonly (Command | PlainKey)[])[];

export function CommandFace({
  command: { icon: Icon, label, keys },
}: {
  readonly command: Command;
}): ReactNode {
  return (
    <>
      {Icon ? <Icon size={15} aria-hidden /> : <span className="no-icon" />}
      {t(label)}
      {keys && <small aria-hidden>{spellKeys(keys[0])}</small>}
    </>
  );
}

/** The items of a menu. Those that do not apply now are left out. */
export function CommandItems({ sections }: { readonly sections: Sections }): ReactNode {
  const offered = sections
    .map((section) => commandsOf(section).filter(editor.isAvailable))
    .filter((section) => section.length > 0);
  return offered.map((section, at) => (
    <Fragment key={at}>
      {at > 0 && <Separator />}
      {section.map((command) => (
        <MenuItem key={command.label} textValue={t(command.label)} onAction={() => editor.dispatch(command)}>
          <CommandFace command={command} />
        </MenuItem>
      ))}
    </Fragment>
  ));
}

/** Offers the commands of each area that has a `data-menu`, on a right click, a long press or the menu key. */
export function ContextMenu({ menus }: { readonly menus: Readonly<Record<string, Sections>> }): ReactNode {
  const [open, setOpen] = useState<{ at: Point; sections: Sections } | null>(null);
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const onMenu = (event: MouseEvent): void => {
      const area =
        event.target instanceof Element && !event.target.closest('input')
          ? event.target.closest<HTMLElement>('[data-menu]')
          : null;
      if (!area) return;
      event.preventDefault();
      setOpen({ at: clientPoint(event), sections: menus[area.dataset.menu ?? ''] });
    };
    addEventListener('contextmenu', onMenu);
    return () => removeEventListener('contextmenu', onMenu);
  }, [menus]);
  return (
    <>
      <span ref={anchor} style={{ position: 'fixed', left: open?.at.x, top: open?.at.y }} />
      {open && (
        <Popover
          className="popover"
          triggerRef={anchor}
          placement="right top"
          offset={2}
          isOpen
          onOpenChange={() => setOpen(null)}
        >
          <AriaMenu className="menu" aria-label={t('command.more')} autoFocus onClose={() => setOpen(null)}>
            <CommandItems sections={open.sections} />
          </AriaMenu>
        </Popover>
      )}
    </>
  );
}

/** A “more” button over a menu of commands. */
export function MoreMenu({
  label = t('command.more'),
  sections,
  onOpen,
}: {
  readonly label?: string;
  readonly sections: Sections;
  readonly onOpen?: () => void;
}): ReactNode {
  return (
    <Menu trigger={<Button look="quiet icon" icon={Ellipsis} aria-label={label} onPressStart={onOpen} />}>
      <CommandItems sections={sections} />
    </Menu>
  );
}
