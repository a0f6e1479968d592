import type { BoardShape } from '../settings/keyMap';

/** The shape of the board that is showing, if one is, so that "Your keys" can draw the same. */
export const onScreen = $state<{ shape?: BoardShape }>({});
