export const MEGABYTE = 1024 * 1024;

/** Each is well above what a school brings, and reading stops where one is reached. */
export const LIMITS = {
  fileBytes: 50 * MEGABYTE,
  /** For all the files that are added together, with the files inside them. */
  upload: { bytes: 100 * MEGABYTE, cells: 5_000_000, rows: 50_000 },
  /** Pictures and other parts that are never unpacked do not count. */
  unpackedBytes: { workbook: 50 * MEGABYTE, document: 10 * MEGABYTE, pdf: 50 * MEGABYTE },
  /** Rows of a table, or files in a zip. */
  rows: 10_000,
  columns: 500,
  /** Of HTML or XML elements. */
  depth: 500,
  pdfPages: 100,
  pdfSeconds: 30,
  /** In one paste or one file. */
  links: 2000,
} as const;
