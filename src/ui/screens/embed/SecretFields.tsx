import type { ComponentProps, ReactElement } from 'react';
import { MAX_NAME_LENGTH } from '../../../storage/records';
import { TextField } from '../../shared/design/Field';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';

export interface Secret {
  name: string;
  word: string;
}

interface PrivateFieldProps extends Omit<ComponentProps<typeof TextField>, 'onChange'> {
  onChange(value: string): void;
  onEnter(): void;
}

/** Neither a password field nor a form: the browser would offer its value to the next child, and a sandbox may bar forms. */
export function PrivateField({ onChange, onEnter, ...rest }: PrivateFieldProps): ReactElement {
  return (
    <TextField
      autoComplete="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      maxLength={MAX_NAME_LENGTH}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
        // Or the key would go on to press the button that gets the focus back.
        event.preventDefault();
        onEnter();
      }}
      {...rest}
    />
  );
}

interface SecretFieldsProps {
  secret: Secret;
  errors: Partial<Secret>;
  onChange(secret: Secret): void;
  onEnter(): void;
}

export function SecretFields({ secret, errors, onChange, onEnter }: SecretFieldsProps): ReactElement[] {
  return (['name', 'word'] as const).map((part) => (
    <PrivateField
      key={part}
      label={t(embed.secret[part])}
      value={secret[part]}
      error={errors[part]}
      onChange={(value) => onChange({ ...secret, [part]: value })}
      onEnter={onEnter}
    />
  ));
}
