import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, Tooltip, TooltipTrigger, type ButtonProps } from 'react-aria-components';

interface Props extends Omit<ButtonProps, 'className' | 'children'> {
  /** Any of: primary, danger, quiet, small, large. */
  readonly look?: string;
  readonly icon?: LucideIcon;
  readonly children?: ReactNode;
}

export function Button({ look = '', icon: Icon, children, ...props }: Props): ReactNode {
  return (
    <AriaButton className={`button ${look}`} {...props}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </AriaButton>
  );
}

interface IconProps extends Omit<ButtonProps, 'className' | 'children'> {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Shown in the tooltip in place of the label. */
  readonly tip?: ReactNode;
}

export function IconButton({ icon: Icon, label, tip = label, ...props }: IconProps): ReactNode {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      <AriaButton className="button quiet icon" aria-label={label} {...props}>
        <Icon size={16} aria-hidden />
      </AriaButton>
      <Tooltip className="tooltip" offset={6}>
        {tip}
      </Tooltip>
    </TooltipTrigger>
  );
}
