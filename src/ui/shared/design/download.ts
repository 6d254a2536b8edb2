const REVOKE_AFTER_MS = 60_000;

/** Hands a file to the browser's own downloads. */
export function download(name: string, content: string | Uint8Array | Blob, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
