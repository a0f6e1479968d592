<!-- Whoever has a seat, as wide as `--avatar`: a bot's face, or a person's coloured initial. -->
<script lang="ts">
  import type { SeatInfo } from '../../app/types';
  import Avatar from '../../ui/Avatar.svelte';
  import BotFace, { type Mood } from './BotFace.svelte';

  type Props = { seat: Pick<SeatInfo, 'name' | 'player' | 'bot'>; index: number; mood?: Mood };
  let { seat, index, mood }: Props = $props();
</script>

<!-- A bot that stands in for someone leaves them their initial. -->
{#if seat.bot && !seat.player}
  <BotFace level={seat.bot} {mood} />
{:else}
  <Avatar name={seat.name} seat={index} />
{/if}
