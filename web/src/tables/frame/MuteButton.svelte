<script lang="ts">
  import { settings } from '../../app/settings';
  import Icon from '../../ui/Icon.svelte';
</script>

<button
  class="button icon plain"
  aria-label={settings.sound ? 'Mute' : 'Unmute'}
  onclick={() => (settings.sound = !settings.sound)}
>
  <Icon name={settings.sound ? 'sound' : 'muted'} />
</button>
