/** Teams keeps each handing-in in a folder of its own, which is named in the teacher's language. */
export const VERSION =
  /(?:^|\/)(?:v[eé]r[sz]\p{L}*|wersja|верс\p{L}+|sürüm|έκδοση|phiên bản|バージョン|版本|버전|الإصدار|גירסה|v) ?(\d+)\/[^/]+$/iu;

/** 0 for a file that is in no such folder. */
export const versionNumberOf = ({ path }: { path: string }): number => Number(VERSION.exec(path)?.[1] ?? 0);
