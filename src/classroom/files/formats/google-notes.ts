/** Google Docs saves comments as "[a]Text" at the end of a text file, and footnotes as "[1] Text" under a rule. */
const LISTS = [
  { opening: /^\[a\](?=\S)/gm, label: /\[[a-z]{1,2}\]/g, entry: /^\[[a-z]{1,2}\]/gm },
  { opening: /^_{16}\r?\n\[1\] /gm, label: /\[\d{1,3}\]/g, entry: /^\[\d{1,3}\]/gm },
];

/** The text without those lists, and without the label that marks the place of each entry. */
export function withoutGoogleNotes(file: string): string {
  return LISTS.reduce((text, { opening, label, entry }) => {
    const start = [...text.matchAll(opening)].at(-1)?.index;
    if (start === undefined) return text;
    const body = text.slice(0, start);
    const [listed, marked] = [new Set(text.slice(start).match(entry)), new Set(body.match(label))];
    if (![...listed].every((name) => marked.has(name))) return text;
    return body.replace(label, (name) => (listed.has(name) ? '' : name)).trimEnd();
  }, file);
}
