// What the source says where plain English is not enough. The build replaces each call.

/** The language that the page is in, with the browser's region if it names one. For `Intl`. */
export let locale = 'en-GB';

export function useLocale(chosen: string): void {
  locale = chosen;
}

/** `#` stands for the count. Each form is a whole sentence, or all that stands in its place. */
export function plural(count: number, one: string, other: string): string {
  return (count === 1 ? one : other).replaceAll('#', String(count));
}

/** For a lone word in lower case, or for a text that means two things and so needs a context. */
export const phrase: (text: string, context?: string) => string = (text) => text;
