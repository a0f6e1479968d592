import type { Schemas } from '../../app/types';
import type { Connection } from '../../tables/connection/connection.svelte';

export type Options = Schemas['SetOptions'];
export type View = Schemas['SetView'];
export type Live = Connection<Options, View>;
export type LivePuzzle = Connection<Options, Schemas['PuzzleView']>;
