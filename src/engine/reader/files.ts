const PARTS = 9;

/** The reader's weights, as models/training/reader/parts.py cuts them. */
export const READER_FILES = Array.from({ length: PARTS }, (_, part) => `reader/reader-${part}.bin`);
