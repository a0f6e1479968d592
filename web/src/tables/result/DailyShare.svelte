<!-- A daily's result, to paste to friends. It names no card and no word. -->
<script lang="ts">
  import { fullUrlOf } from '../../app/base';
  import { copyFrom } from '../../app/browser/clipboard';
  import { gameHere } from '../game';
  import { resultHere } from './counting';
  import { shareRemark } from './outcome';

  let { day, lines }: { day: string; lines: string[] } = $props();
  const game = gameHere()();
  const local = /^(localhost|127\.|\[::1\])/.test(location.host);
  const link = $derived(local ? [] : [fullUrlOf(`/daily/${game.id}`)]);
  const counts = resultHere();
  let field = $state<HTMLTextAreaElement>();
</script>

<!-- Nothing can be shared until it is known whether the attempt counted. -->
{#await counts() then counted}
  {const all = $derived([
    `Tercet daily ${game.title}, ${day}`,
    ...lines,
    ...shareRemark(counted),
    ...link,
  ])}
  <textarea
    readonly
    aria-label="Your result, to share"
    rows={all.length}
    value={all.join('\n')}
    bind:this={field}></textarea>
  <button class="button" onclick={() => copyFrom(field!)}> Copy your result </button>
{:catch}
  <!-- The result offers another try. -->
{/await}

<style>
  textarea {
    min-height: fit-content;
    padding: 0.4rem;
    line-height: 1.3;
    text-align: center;
    resize: none;
    field-sizing: content;
    user-select: text;
    -webkit-user-select: text;
  }
</style>
