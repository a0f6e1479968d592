// The server's numbers that the page also needs. A test compares them.

export const FEWEST_CARDS_IN_A_WORD = 2;
export const COPIES_OF_A_DOUBLE = 2;
export const FIRST_HAND = 3;
/** The last round's hand, with the card that was drawn. */
export const MOST_CARDS = 11;
export const BONUS = 10;
export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const ROUNDS = [8, 7, 6, 5, 4, 3, 2, 1];
export const TURN_SECONDS = [30, 60, 120];
