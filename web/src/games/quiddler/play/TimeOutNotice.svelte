<!-- What will be done for this player when a clock or a last countdown runs out. -->
<script lang="ts">
  import { timeLeft } from '../../../app/format';
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import { timeOutInWords } from '../narration';
  import type { Live } from '../types';

  let { live, until, hidden }: { live: Live; until: number; hidden: boolean } = $props();
  const { view } = $derived(live.table);
  const left = $derived(secondsLeft(live, until));
</script>

<p class={['time-out', left <= 10 ? 'bad' : 'soft']} data-keep-in-view>
  <strong class="figures">{timeLeft(left)}</strong>
  {timeOutInWords(view, { hidden })}
</p>
