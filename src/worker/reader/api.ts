/** What the page can ask of the large reader's worker. */
export interface ReaderApi {
  /** Fetches whichever files the cache lacks, and says whether there was room for them. Rejects if it is cut off. */
  download(urls: string[], onProgress: (bytesSoFar: number) => void): Promise<boolean>;
  /** Prepares the reader, once. `urlOf` says where each of its files is. */
  load(urlOf: (name: string) => Promise<string>): Promise<void>;
  /** Reads the passages that an engine's worker sends through `port`, until `isOver` resolves. */
  readFor(port: MessagePort, isOver: () => Promise<void>): Promise<void>;
}
