// The server's numbers that the page also needs. A test compares them.

export const NAME_CHARACTERS = 40;
export const TITLE_CHARACTERS = 60;
export const MESSAGE_CHARACTERS = 300;
/** A field's `maxlength`. It counts UTF-16 units, where the server counts a whole emoji as one. */
export const roomFor = (characters: number) => characters * 16;
export const CLUB_TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8];
/** A club's code starts with this, and a table's never does. */
export const CLUB_CODE_PREFIX = 'Z';

export const SHARED_IDLE_SECONDS = 3600;
