// The languages that there are, and the one that this browser reads.
import { remembered } from '../browser/remembered.svelte';

const catalogues = [...document.querySelectorAll<HTMLMetaElement>('meta[name=catalogue]')];

export const LANGUAGES = ['en', ...catalogues.map(({ lang }) => lang)];

export const catalogueOf = (language: string): string | undefined =>
  catalogues.find(({ lang }) => lang === language)?.content;

/** What the player picked, or else their club's default. It is needed before a session is open. */
export const preferred = remembered('language', { code: null as string | null });

const withoutRegion = (tag: string) => tag.split('-')[0]!;

function languageFor(preference: string | null): string {
  const wishes = [preference ?? [], navigator.languages].flat();
  return (
    wishes.flatMap((tag) => [tag, withoutRegion(tag)]).find((tag) => LANGUAGES.includes(tag)) ??
    'en'
  );
}

/** Messages are looked up as modules load, so another language needs the page to load again. */
export const language = languageFor(preferred.code);

$effect.root(() => {
  $effect(() => {
    if (languageFor(preferred.code) !== language) location.reload();
  });
});

/** In every tab. It never ends if the page must load again, so nothing is begun meanwhile. */
export function follow(preference: string | null): Promise<void> {
  preferred.code = preference;
  return new Promise((goOn) => languageFor(preference) === language && goOn());
}

/** So that someone in Austria or Mexico gets their own dates and numbers. */
export function localeFor(language: string): string {
  return navigator.languages.find((tag) => withoutRegion(tag) === language) ?? language;
}

/** In that language itself, for someone who cannot read the page as it is. */
export function nameOfLanguage(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
  return name[0]!.toLocaleUpperCase(code) + name.slice(1);
}
