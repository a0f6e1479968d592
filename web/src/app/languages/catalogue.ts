// Looks messages up. The build writes the calls to these functions: see web/languages.
import { urlOf } from '../base';
import { keyOf } from './key.js';
import { catalogueOf, language, localeFor } from './offered.svelte';
import { locale, useLocale } from './words';

type Values = Record<string, unknown>;

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many'] as const;

useLocale(localeFor(language));
document.documentElement.lang = language;

const catalogue = catalogueOf(language);
const translations: Record<string, string | string[]> = {};
let numbers: Intl.NumberFormat | undefined;
let forms: string[] | undefined;

/** If it does not come, the page is in English rather than blank. */
async function load(part: string): Promise<boolean> {
  try {
    Object.assign(translations, await (await fetch(urlOf(`/${catalogue}.${part}.json`))).json());
    return true;
  } catch {
    return false;
  }
}

// Every module that holds a message waits here, so its constants can be translated too.
if (catalogue) await load('first');

let rest: Promise<boolean> | undefined;

/** The messages of what is loaded later are not in the first page. */
export function afterTheRest<T>(importing: () => Promise<T>): Promise<T> {
  if (!catalogue) return importing();
  return (rest ??= load('rest')).then((loaded) => {
    if (!loaded) rest = undefined;
    return importing();
  });
}

function textOf(message: string): string {
  const translated = catalogue && (translations[keyOf(message)] as string | undefined);
  return translated || message.slice(message.indexOf('\u0004') + 1);
}

/** In one pass, so that a name with braces in it is not taken for a placeholder. */
function filled(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    if (typeof value !== 'number') return String(value ?? '');
    return (numbers ??= new Intl.NumberFormat(locale, { useGrouping: 'min2' })).format(value);
  });
}

export function worded(message: string, values?: Values): string {
  return values ? filled(textOf(message), values) : textOf(message);
}

export function wordedByCount(
  one: string,
  other: string,
  values: Values & { count: number },
): string {
  const translated = catalogue && translations[keyOf(one)];
  if (!translated) return filled(values.count === 1 ? one : other, values);
  // A catalogue has the forms that ordinary whole numbers take, in Unicode's order, with "other" last.
  const rules = new Intl.PluralRules(language);
  forms ??= PLURAL_FORMS.filter((form) =>
    [...Array(200).keys()].some((n) => rules.select(n) === form),
  );
  return filled((translated as string[]).at(forms.indexOf(rules.select(values.count)))!, values);
}

/** It is cut at its tags before it is filled, so that a name with markup in it stays text. */
export function wordedInParts(
  message: string,
  values: Values = {},
): { tag?: string; text: string }[] {
  const parts = textOf(message).matchAll(/<(\w+)(?:\/>|>(.*?)<\/\1>)|.[^<]*/gs);
  return [...parts].map(([whole, tag, inside = '']) => ({
    tag,
    text: filled(tag ? inside : whole, values),
  }));
}
