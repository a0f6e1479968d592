/** Set once the server no longer knows this browser's player, or has banned them. */
export const signedOut = $state({ noticed: false, banned: false });
