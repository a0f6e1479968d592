// The parts of the home page for someone who has played. A newcomer does not load them.
export { default as Reminders } from './Reminders.svelte';
export { default as YourGames } from './YourGames.svelte';
export { default as Today } from './Today.svelte';
