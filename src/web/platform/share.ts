/** Copies text, without the clipboard API if need be: plain http and in-app browsers lack it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'sr-only';
  // Nothing outside an open dialog can be selected.
  (
    focused?.closest('dialog') ??
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.body
  ).append(field);
  field.select();
  try {
    return document.execCommand('copy');
  } catch {
    return false;
  } finally {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
  }
}

/** The device's share sheet, or else the clipboard. After `failed`, show the text for copying by hand. */
export async function shareText(text: string): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, which needs no second attempt.
    if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
    return (await copyText(text)) ? 'copied' : 'failed';
  }
}
