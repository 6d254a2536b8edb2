import hints from '../../models/hints-versions.json';
import stamp from '../../models/version.json';

/** Names the scoring models. It changes whenever they are fitted again, and a page can read it without loading them. */
export const MODELS_VERSION: string = stamp.version;

/** Name the models behind the hints, without and with the reader. New hints change no score. */
export const HINTS_VERSIONS: Record<'quick' | 'reader', string> = hints;
