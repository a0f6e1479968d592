<script lang="ts">
  import { attempt } from '../app/api';
  import { askFirst } from '../app/askFirst.svelte';
  import { sentences } from '../app/format';
  import { host } from '../app/host';
  import { once } from '../app/once';
  import { costOfLeaving } from './leaving';
  import { forgetMe, me } from './me.svelte';

  async function isMeant() {
    const { forGood, cost } = await costOfLeaving();
    return askFirst({
      title: forGood ? 'Lose this profile for good?' : 'Start as someone new?',
      cost: sentences(
        cost,
        me.invite_only && 'To play as someone new, you will need an invitation.',
      ),
      confirm: 'Yes, I am someone else',
      danger: true,
    });
  }

  const leave = once(async () => {
    if (me.shared || (await attempt(isMeant))) await forgetMe();
  });
</script>

{#if !host.device}<button class="button compact" onclick={leave}>Not me</button>{/if}
