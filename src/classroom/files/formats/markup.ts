import { Parser } from 'htmlparser2';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/problems';
import { decodeText } from '../../input/text';

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  /** Return 'skip' to pass over the element with all that it holds; `close` is then not called for it. */
  open?(name: string, attributes: Attributes, parent: string): 'skip' | undefined;
  text?(text: string, parent: string): void;
  close?(name: string): void;
  /** Asked now and then, so that reading stops at a limit. */
  isDone?(): boolean;
}

const CHUNK_CHARACTERS = 65_536;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function withLocalNames(attributes: Attributes): Attributes {
  const local: Attributes = {};
  for (const name in attributes) local[localName(name)] = attributes[name];
  return local;
}

function walk(markup: string, visitor: Visitor, xmlMode: boolean): void {
  const path: string[] = [];
  let skippedAt = Infinity;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const [name, parent] = [localName(tag), path.at(-1) ?? ''];
        if (path.push(xmlMode ? name : tag) > LIMITS.depth) throw new Refusal('too-deep');
        if (path.length > skippedAt) return;
        if (visitor.open?.(xmlMode ? name : tag, withLocalNames(attributes), parent)) skippedAt = path.length;
      },
      ontext: (text) => path.length < skippedAt && visitor.text?.(text, path.at(-1) ?? ''),
      onclosetag() {
        if (path.length < skippedAt) visitor.close?.(path.at(-1) ?? '');
        if (path.length === skippedAt) skippedAt = Infinity;
        path.pop();
      },
    },
    { xmlMode },
  );
  for (let start = 0; start < markup.length; start += CHUNK_CHARACTERS) {
    parser.write(markup.slice(start, start + CHUNK_CHARACTERS));
    if (visitor.isDone?.()) return;
  }
  if (xmlMode && path.length > 0) throw new Refusal('damaged');
  parser.end();
}

/** Builds no tree. Names come without their prefixes, which each program chooses for itself. */
export const walkXml = (bytes: Uint8Array, visitor: Visitor): void => walk(decodeText(bytes), visitor, true);

export const walkHtml = (html: string, visitor: Visitor): void => walk(html, visitor, false);
