<!-- The time for each set of a solo game, against the player's usual. A bar leads to its board. -->
<script lang="ts">
  import { secondsBetween } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import type { Schemas } from '../../../app/types';
  import { inSeconds } from './narration';
  import type { SetTime } from '../play/times';

  interface Props {
    times: SetTime[];
    usual: Schemas['Usual'] | null;
    /** The step on show. */
    at: number;
    onpick: (step: number) => void;
  }
  let { times, usual, at, onpick }: Props = $props();

  const slowest = $derived(Math.max(...times.map((time) => time.seconds)));
  const top = $derived(Math.max(slowest, usual?.seconds ?? 0) || 1);
  // A board that needed extra cards belongs to the set that followed it.
  const lit = $derived(times.findIndex((time) => time.step >= at));
  const isNumbered = (index: number) => times.length <= 12 || index === 0 || index % 5 === 4;

  function inWords(index: number): string {
    const { seconds } = times[index]!;
    const [number, time] = [index + 1, inSeconds(seconds)];
    if (!usual) return `Set ${number}: ${time}`;
    const gap = secondsBetween(seconds, usual.seconds);
    if (!gap) return `Set ${number}: ${time}, the same as your usual`;
    return seconds > usual.seconds
      ? `Set ${number}: ${time}, ${inSeconds(gap)} over your usual`
      : `Set ${number}: ${time}, ${inSeconds(gap)} under your usual`;
  }
</script>

<figure class="felt small">
  <figcaption class="row wrap soft">
    <span class="grow">Time for each set</span>
    <span class="figures">Slowest {inSeconds(slowest)}</span>
  </figcaption>
  <div class="bars" style:--usual={usual && usual.seconds / top}>
    {#each times as { seconds, step }, index (step)}
      <!-- One stop for Tab: the arrow keys already step through the game. -->
      <button
        class={{ slow: usual && seconds > usual.seconds }}
        style:--height={seconds / top}
        aria-label={inWords(index)}
        aria-current={index === lit}
        tabindex={index === Math.max(lit, 0) ? 0 : -1}
        onclick={() => onpick(step)}
      ></button>
    {/each}
    {#if usual}<div class="usual"></div>{/if}
  </div>
  <div class="numbers soft figures" aria-hidden="true">
    {#each times.keys() as index (index)}<span>{isNumbered(index) ? index + 1 : ''}</span>{/each}
  </div>
  <p class="figures"><strong>{lit < 0 ? 'No more sets were taken.' : inWords(lit)}</strong></p>
  {#if usual}
    <p class="soft figures">
      <i></i>
      {const time = $derived(inSeconds(usual.seconds))}
      {plural(
        usual.games,
        `Your usual: ${time}, from # earlier game`,
        `Your usual: ${time}, from # earlier games`,
      )}
    </p>
  {/if}
</figure>

<style>
  figure {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
  }
  figcaption {
    gap: 0 0.6rem;
  }
  figcaption .grow {
    min-width: fit-content;
  }
  .bars,
  .numbers {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .bars {
    height: 130px;
    margin-top: 0.4rem;
    border-bottom: 1px solid var(--line);
  }
  button {
    position: relative;
    border-radius: 3px 3px 0 0;
    color: var(--good);
  }
  button::before {
    content: '';
    position: absolute;
    inset: auto 12% 0;
    height: max(2px, var(--height) * 100%);
    border-radius: inherit;
    background: currentColor;
    forced-color-adjust: none;
  }
  .slow {
    color: #ff9f85;
  }
  [aria-current='true'] {
    background: var(--raised);
    color: var(--gold);
  }
  .usual,
  i {
    border-top: 2px dashed var(--ink);
  }
  .usual {
    position: absolute;
    inset: auto 0 calc(var(--usual) * 100%);
    pointer-events: none;
  }
  i {
    display: inline-block;
    width: 1.2em;
    vertical-align: middle;
  }
  .numbers {
    margin-bottom: 0.2rem;
    font-size: 0.875rem;
    justify-items: center;
  }
</style>
