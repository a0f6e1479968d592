import { toast } from '../toasts.svelte';

/** Copies by selecting, because `navigator.clipboard` does not exist over plain HTTP. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): void {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  toast(document.execCommand('copy') ? 'Copied.' : 'It is selected: copy it from there.');
}
