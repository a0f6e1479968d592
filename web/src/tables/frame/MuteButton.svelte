<script lang="ts">
  import { phrase } from '../../app/languages/words';
  import { settings } from '../../app/settings';
  import Icon from '../../ui/Icon.svelte';
</script>

<button
  class="button icon plain"
  aria-label={settings.sound ? phrase('Mute', 'the sounds') : 'Unmute'}
  onclick={() => (settings.sound = !settings.sound)}
>
  <Icon name={settings.sound ? 'sound' : 'muted'} />
</button>
