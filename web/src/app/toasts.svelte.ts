const SHOWN_MS = 4500;

export const toasts = $state({ message: '' });

let timer: number | undefined;

export function toast(message: string): void {
  toasts.message = message;
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.message = ''), SHOWN_MS);
}
