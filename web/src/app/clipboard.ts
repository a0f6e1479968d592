/** Copies by selecting, because `navigator.clipboard` does not exist over plain HTTP. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand('copy');
}
