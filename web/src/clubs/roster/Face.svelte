<!-- A member's avatar. Its colour comes from their id, so it is the same on every screen. -->
<script lang="ts">
  import Avatar from '../../ui/Avatar.svelte';
  import type { Member } from '../membership';

  let { member }: { member: Member } = $props();
  const colour = $derived([...member.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
</script>

<Avatar name={member.name} seat={colour} />
