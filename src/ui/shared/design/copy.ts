/** Says whether it worked. The newer clipboard is closed to another site's frame, and to a page on plain HTTP. */
export function copyFrom(field: HTMLTextAreaElement): boolean {
  field.focus({ preventScroll: true });
  field.select();
  return document.execCommand('copy');
}

/** Says whether it worked. `beside` is an element near the button, since an open dialog makes the rest inert. */
export async function copyText(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement('textarea'), { value: text, className: 'visually-hidden' });
    beside.after(field);
    const isCopied = copyFrom(field);
    field.remove();
    beside.focus();
    return isCopied;
  }
}
