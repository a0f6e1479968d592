<!-- A score without its cards. The sheet cannot judge this player's words, so it asks about bonuses. -->
<script lang="ts">
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import { offers } from './scoring';
  import type { Entry } from './sheet';
  import { sheet } from './keptSheets.svelte';

  interface Props {
    name: string;
    plain: NonNullable<Entry['plain']>;
    /** Whether anyone's words are typed, so that there is a bonus to award. */
    contested: boolean;
  }
  let { name, plain = $bindable(), contested }: Props = $props();

  const BONUSES = [
    ['most', 'Won or tied for most words'],
    ['longest', 'Won or tied for longest word'],
  ] as const;
  const asked = $derived(BONUSES.filter(([bonus]) => contested && offers(sheet.rules, bonus)));
</script>

<input
  type="number"
  aria-label="Score of {name}"
  placeholder="Score, as in: 25"
  enterkeyhint="next"
  bind:value={plain.score}
/>
<p class="soft small">
  This is the whole score: add any bonus yourself.
  {#if asked.length}The best of the typed words get the bonuses, unless this player won or tied.{/if}
</p>
{#each asked as [bonus, label] (bonus)}<Toggle {label} bind:checked={plain[bonus]} />{/each}
