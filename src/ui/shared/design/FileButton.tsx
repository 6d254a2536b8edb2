import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes';
import { Icon } from './Icon';

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  variant?: 'primary';
  onFiles(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ accept, multiple, variant, onFiles, children }: FileButtonProps): ReactElement {
  return (
    <label className={classes('button', variant)}>
      <Icon name="upload" />
      {children}
      <input
        className="visually-hidden"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would raise no event.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
