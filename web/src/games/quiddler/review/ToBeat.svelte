<!-- What the rivals had laid before a last turn, since the bonuses depend on it. -->
<script lang="ts">
  import { written } from '../cards/cards';
  import type { Options } from '../types';

  type Props = { laid: string[][][]; bonuses: Options['bonuses'] };
  let { laid, bonuses }: Props = $props();
  const words = $derived(laid.map((each) => each.map(written)));
  const most = $derived(words.toSorted((a, b) => b.length - a.length)[0] ?? []);
  const longest = $derived(words.flat().toSorted((a, b) => b.length - a.length)[0]);
</script>

{#if longest && bonuses !== 'none'}
  <ul class="small soft">
    {#if bonuses !== 'longest'}
      <li>Most words to beat: <b>{most.length}</b> ({most.join(', ')})</li>
    {/if}
    {#if bonuses !== 'most'}
      <li>Longest word to beat: <b>{longest.length}</b> ({longest})</li>
    {/if}
  </ul>
{/if}
