/** Says whether it worked. The newer clipboard is closed to another site's frame, and to a page on plain HTTP. */
export function copyFrom(field: HTMLTextAreaElement): boolean {
  field.focus({ preventScroll: true });
  field.select();
  return document.execCommand('copy');
}
