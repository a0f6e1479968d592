// The server's numbers that the page also needs. A test compares them.

/** Any this many cards of the classic deck hold a set. */
export const FULL_BOARD = 21;
/** How long a miss stays face up in Memory. */
export const SHOWN_SECONDS = 2.5;
export const LOCKOUT_SECONDS = [3, 10];
export const CALL_SECONDS = [3, 5, 10];
/** What a wrong card adds to the time, when two cards are given. */
export const WRONG_CARD_SECONDS = 10;
