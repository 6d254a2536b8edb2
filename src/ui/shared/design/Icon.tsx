import type { ReactElement } from 'react';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

/** Strokes on a grid of 24. */
const PATHS = {
  write: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  prompts: 'M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5',
  drafts: 'M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h5',
  progress: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  lessons: 'M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zM12 7v13',
  practice: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z`,
  teacher: 'M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 9h6',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  info: `${RING}M12 11v5M12 8v.01`,
  success: `${RING}M8 12l3 3 5-6`,
  warning: 'M12 4l10 16H2zM12 10v4M12 17v.01',
  error: `${RING}M12 7v6M12 16v.01`,
  question: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.8M12 16.5v.01',
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-1.5-3-2.5-3-6a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6Z',
  ring: RING,
  clock: `${RING}M12 7v5l3 2`,
  check: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  left: 'M19 12H5M11 6l-6 6 6 6',
  right: 'M5 12h14M13 6l6 6-6 6',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  undo: 'M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  share: 'M21 3L10 14M21 3l-7 18-4-7-7-4z',
  print: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  sort: 'M8 9l4-4 4 4M8 15l4 4 4-4',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`,
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20a7 5 0 0 1 14 0',
};

export type IconName = keyof typeof PATHS;

/** Only decoration: words beside it must carry the meaning. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.9}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
