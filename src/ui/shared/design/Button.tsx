import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes';
import { Icon, type IconName } from './Icon';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: IconName;
}

/** A link that looks like a button is `<a className="button">`. */
export function Button({ variant, small, icon, className, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={classes('button', variant, small && 'small', className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
