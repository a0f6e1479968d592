// Keys are named by where they sit on a QWERTY keyboard, and work by that place on any layout.

const codes = (keys: string) => [...keys].map((key) => (/\d/.test(key) ? 'Digit' : 'Key') + key);

/** For each position on the board, the key that lies in the same place. */
const WIDE = codes('QAZWSXEDCRFVTGBYHNUJM');
const TALL = codes('123QWEASDZXC456RTYFGH');

export const cardKeys = (wide: boolean): string[] => (wide ? WIDE : TALL);

export const CLEAR_KEYS = ['Escape', 'Backspace'];
export const CALL_KEY = 'Space';
export const NO_SET_KEY = 'KeyL';
