<!-- In place of any screen, once the server no longer knows this browser's player. -->
<script lang="ts">
  import { urlOf } from '../app/base';
  import { route } from '../app/router.svelte';
  import Notice from '../ui/page/Notice.svelte';
  import { me } from './me.svelte';
</script>

<Notice title={me.shared ? 'Who is playing?' : 'This profile is no longer here'}>
  {#if me.shared}
    <p>This shared device has been signed out. Scan your card to play. Your seats are kept.</p>
  {:else}
    <p>It was deleted, or this browser was signed out of it.</p>
  {/if}
  <a class="button primary" href={urlOf(`/move?next=${route.path}`)}>Sign in</a>
  <button class="button" onclick={() => location.reload()}>Play as someone new</button>
</Notice>
