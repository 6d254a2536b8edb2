import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>;

function Field({ label, hint, error, control }: Labelled & { control(props: ControlProps): ReactNode }): ReactElement {
  const id = useId();
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': describedBy || undefined, 'aria-invalid': error ? true : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="muted small">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className="field-error small" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, ...rest }: Labelled & ComponentProps<'input'>): ReactElement {
  return <Field {...{ label, hint, error }} control={(props) => <input {...props} {...rest} />} />;
}

export function TextArea({ label, hint, error, ...rest }: Labelled & ComponentProps<'textarea'>): ReactElement {
  return <Field {...{ label, hint, error }} control={(props) => <textarea rows={4} {...props} {...rest} />} />;
}

export function Select({ label, hint, error, ...rest }: Labelled & ComponentProps<'select'>): ReactElement {
  return <Field {...{ label, hint, error }} control={(props) => <select {...props} {...rest} />} />;
}

/** A checkbox, or with `type="radio"` one of a group inside a `<fieldset>`. */
export function Choice({ label, hint, ...rest }: Omit<Labelled, 'error'> & ComponentProps<'input'>): ReactElement {
  return (
    <label className="choice">
      <input type="checkbox" {...rest} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
