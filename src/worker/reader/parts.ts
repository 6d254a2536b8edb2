export interface ReaderPart {
  /** As the engine asks for it. */
  name: string;
  /** From the site's root. */
  path: string;
  bytes: number;
}

declare const READER_PARTS: ReaderPart[];

/** The large reader's files in this release, as the build lists them. */
export const readerParts = (): ReaderPart[] => READER_PARTS;

/** Whether a path or an address is that of a reader's file, of any release. */
export const isReaderPart = (path: string): boolean => /(^|\/)reader-\d+-[\w-]{8}\.bin(\?|$)/.test(path);
