<!-- At the result of a club's game. Only a leader is sent the words that could be kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ClubWords } from './clubWords.svelte';
  import KeepButtons from './KeepButtons.svelte';

  let { club, allowed }: { club: string; allowed: string[] } = $props();
  const words = new ClubWords(untrack(() => club));
  const offered = $derived(allowed.filter((word) => words.value?.lately.includes(word)));
</script>

<KeepButtons {words} {offered} title="Keep for the club?" />
