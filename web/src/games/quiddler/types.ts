import type { Schemas } from '../../app/types';
import type { Connection } from '../../tables/connection/connection.svelte';

export type Options = Schemas['QuiddlerOptions-Output'];
export type View = Schemas['QuiddlerView'];
export type Live = Connection<Options, View>;
export type LiveSolitaire = Connection<Options, Schemas['SolitaireView']>;
export type Verdict = Schemas['Entry']['verdict'];
export type Reason = Schemas['Entry']['reason'];
export type RoundScore = Schemas['RoundScore'];
export type Entry = Schemas['Entry'];
