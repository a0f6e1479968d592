import { createContext, type Component } from 'svelte';
import type { Connection } from '../connection/connection.svelte';

/** What a result offers beyond its table. `TablePage` provides it, since it needs the list of games. */
export const [afterwardsHere, provideAfterwards] = createContext<Component<{ live: Connection }>>();
