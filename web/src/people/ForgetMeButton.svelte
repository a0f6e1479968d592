<script lang="ts">
  import { askFirst } from '../app/askFirst.svelte';
  import { forgetMe, me } from './me.svelte';

  async function ask() {
    const sure = await askFirst({
      title: 'Start as someone new?',
      cost: `This device forgets “${me.name}”. Their games and records can then be reached only by their personal link, or from another of their devices.${me.invite_only ? ' To play as someone new, you will need an invitation.' : ''}`,
      confirm: 'Yes, I am someone else',
      danger: true,
    });
    if (sure) await forgetMe();
  }
</script>

<button class="button compact" onclick={ask}>Not me</button>
