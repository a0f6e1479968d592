<!-- What this player alone does not want to read. Silencing someone for everyone is the host's. -->
<script lang="ts">
  import { me } from '../../people/me.svelte';
  import { settings } from '../../app/settings';
  import Toggle from '../../ui/fields/Toggle.svelte';
  import { chatHere, isMuted, toggleMute } from './chat.svelte';

  const chat = chatHere();
  const speakers = $derived(
    chat.all.filter(
      ({ player }, index) =>
        player !== me.id && index === chat.all.findIndex((each) => each.player === player),
    ),
  );
</script>

<p class="soft small">This hides messages only from you.</p>
<Toggle label="Mute all chat" bind:checked={settings.chatMuted} />
{#each speakers as { player, name } (player)}
  <Toggle label="Mute {name}" bind:checked={() => isMuted(player), () => toggleMute(player)} />
{/each}
