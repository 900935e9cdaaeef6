import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { Menu as AriaMenu, Popover, Separator } from 'react-aria-components';
import { t } from '../../messages';
import type { Point } from '../../pixels/pixels';
import { clientPoint } from '../ui/followDrag';
import { MenuItem } from '../ui/Menu';
import { isAvailable, spellKeys, type Command } from './command';
import { dispatch } from './dispatch';

type Sections = readonly (readonly Command[])[];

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
    .map((section) => section.filter(isAvailable))
    .filter((section) => section.length > 0);
  return offered.map((section, at) => (
    <Fragment key={at}>
      {at > 0 && <Separator />}
      {section.map((command) => (
        <MenuItem key={command.label} textValue={t(command.label)} onAction={() => dispatch(command)}>
          <CommandFace command={command} />
        </MenuItem>
      ))}
    </Fragment>
  ));
}

/** Offers each area's commands on a right click, a long press or the menu key. */
export function ContextMenu({
  menus,
}: {
  readonly menus: Record<NonNullable<Command['scope']>, Sections>;
}): ReactNode {
  const [open, setOpen] = useState<{ at: Point; sections: Sections } | null>(null);
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const onMenu = (event: MouseEvent): void => {
      const area =
        event.target instanceof Element && !event.target.closest('input')
          ? event.target.closest<HTMLElement>('[data-keys]')
          : null;
      if (!area) return;
      event.preventDefault();
      setOpen({ at: clientPoint(event), sections: menus[area.dataset.keys as keyof typeof menus] });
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
