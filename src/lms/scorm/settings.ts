import type { Level } from '../../engine/scales';

export const STANDARDS = ['1.2', '2004'] as const;
export type Standard = (typeof STANDARDS)[number];

export interface Grading {
  /** A shorter text never passes. */
  minWords: number;
  /** Without a target, the grade is for completion. */
  target?: Level;
}

/** What a package's launch page tells its script. The two are always made together. */
export interface LaunchSettings {
  /** Differs between tasks, and stays the same when a task's package is made again. */
  id: string;
  standard: Standard;
  grading: Grading;
  /** The time limit. */
  minutes: number | null;
  /** False where the task hides the level, which a warning about the target would give away. */
  showsLevel: boolean;
  /** The task's own words, which do not show whose a text is. */
  wording: string;
  /** The address of `#/embed`, inside the package or on another host. */
  frame: string;
}

export const SETTINGS_ELEMENT = 'settings';
/** Where the build puts the launch page's script and style in the site, and where a package holds them. */
export const LAUNCHER = { script: 'scorm/launcher.js', style: 'scorm/launcher.css' } as const;
/** The notices of the launch page's own libraries, which are all that a thin package holds. */
export const LAUNCHER_NOTICES = 'scorm/licences.txt';
