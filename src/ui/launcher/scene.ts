import type { Event, State } from '../../lms/scorm/state';

/** All that a panel is drawn from. */
export interface Scene {
  state: State;
  dispatch(event: Event): void;
  /** The launch that wrote the text which was open before a reload. */
  visitor?: string;
  /** Absent where there is no platform. */
  reopen?: () => void;
  progress: HTMLProgressElement;
}
