import type { Ambiguity } from '../../input/problems';
import type { NamePlace } from './path-names';

/** A file that holds one answer. */
export interface Document {
  file: string;
  /** Inside its zip, if it came in one. */
  path: string;
  text: string;
  /** The teacher's word, where nothing says whose it is. */
  typedName?: string;
}

/** Documents that came together, and our reading of their paths, which the teacher may change. */
export interface Folder {
  /** The zip's name, or empty for files that came by themselves. */
  file: string;
  documents: Document[];
  /** Where the names may be, for the documents that no platform has named. The first is used. */
  places: NamePlace[];
  /** Whether a text's "Name:" line outranks its path. */
  usesNameLines: boolean;
  ambiguities: Ambiguity[];
}
