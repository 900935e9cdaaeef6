import type { ReactNode } from 'react';
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  MenuTrigger,
  Popover,
  type MenuItemProps,
} from 'react-aria-components';

interface Props {
  /** The button that opens the menu. */
  readonly trigger: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Menu({ trigger, className = 'menu', children }: Props): ReactNode {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className="popover" offset={4}>
        <AriaMenu className={className}>{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

export function MenuItem(props: MenuItemProps): ReactNode {
  return <AriaMenuItem className="menu-item" {...props} />;
}
