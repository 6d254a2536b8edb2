import { strFromU8, strToU8 } from 'fflate';
import { Refusal } from '../../input/problems';
import { decodeText } from '../../input/text';

const unquote = (body: string): string =>
  body.replace(/=\r?\n/g, '').replace(/=([\dA-F]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** The page in an MHTML file, which is what many web editors put inside a Word file. */
export function htmlOfWebArchive(bytes: Uint8Array): string {
  const archive = strFromU8(bytes, true);
  const [, boundary] = /boundary="?([^"\r\n;]{1,100})/i.exec(archive) ?? [];
  for (const part of boundary ? archive.split(`--${boundary}`) : [archive]) {
    const end = part.search(/\r?\n\r?\n/);
    const [head, body] = [part.slice(0, Math.max(end, 0)), part.slice(end)];
    if (!/content-type: ?text\/html/i.test(head)) continue;
    const decoded = /base64/i.test(head) ? atob(body) : /quoted-printable/i.test(head) ? unquote(body) : body;
    return decodeText(strToU8(decoded, true));
  }
  throw new Refusal('embedded-type');
}
