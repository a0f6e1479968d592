<!-- Push subscriptions lapse unannounced, so each start of the page checks this device's. -->
<script lang="ts">
  import { me } from '../../people/me.svelte';

  $effect(() => {
    if (!me.id || me.school || window.Notification?.permission !== 'granted') return;
    // If this fails, the next start tries again.
    import('./notices.svelte').then(({ notices }) => notices.load()).catch(() => {});
  });
</script>
