/** What the page can ask of the large reader's worker. */
export interface ReaderApi {
  /** Fetches whichever files the cache lacks, and says whether there was room for them. Rejects if it is cut off. */
  download(urls: string[], onProgress: (bytesSoFar: number) => void): Promise<boolean>;
  /** Prepares the reader, once. `urlOf` says where each of its files is. */
  load(urlOf: (name: string) => Promise<string>): Promise<void>;
  /** If it is loaded, reads a text's first passage into its cache, while the engine is still working out the level. */
  readOpening(text: string): Promise<void>;
  /** Reads the passages that an engine's worker sends through `port`, until `isOver` resolves. */
  readFor(port: MessagePort, isOver: () => Promise<void>): Promise<void>;
}
