<!-- Each hint gives away one card more, so a double tap must ask for only one. -->
<script lang="ts">
  import type { Connection } from '../../../tables/connection/connection.svelte';
  import HintButton from '../../../tables/frame/HintButton.svelte';
  import { DoubleTap } from '../board/taps';

  let { live }: { live: Connection } = $props();
  const doubleTap = new DoubleTap();
</script>

<div
  style:display="contents"
  onclickcapture={(event) => doubleTap.repeats('hint') && event.stopPropagation()}
>
  <HintButton {live} />
</div>
