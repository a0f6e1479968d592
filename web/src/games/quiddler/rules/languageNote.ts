import { locale } from '../../../app/languages/words';

export const LANGUAGE_NOTE = locale.startsWith('en')
  ? undefined
  : 'The words and their definitions are in English.';
