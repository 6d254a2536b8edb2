import type { ReactElement } from 'react';
import { numberIn } from '../../../../classroom/marks';
import { TextField } from '../../../shared/design/Field';

/** Undefined for anything but a number above 0. */
export function totalIn(typed: string): number | undefined {
  const { value = 0, unit } = numberIn(typed) ?? {};
  return value > 0 && unit === '' ? value : undefined;
}

interface TotalFieldProps {
  label: string;
  hint: string;
  /** Shown once something has been typed. */
  error: string | undefined;
  value: string;
  onChange(value: string): void;
}

/** Asks what marks are out of. */
export function TotalField({ error, onChange, ...field }: TotalFieldProps): ReactElement {
  return (
    <TextField
      {...field}
      inputMode="decimal"
      autoComplete="off"
      error={/^$|^\d+[.,]$/.test(field.value.trim()) ? undefined : error}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
