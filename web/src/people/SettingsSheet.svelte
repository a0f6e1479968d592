<script lang="ts">
  import { host } from '../app/host';
  import { IS_SITE, urlOf } from '../app/base';
  import { play } from '../app/browser/sounds';
  import { language, LANGUAGES, nameOfLanguage } from '../app/languages/offered.svelte';
  import { settings } from '../app/settings';
  import Choice from '../ui/fields/Choice.svelte';
  import ForgetMeButton from './ForgetMeButton.svelte';
  import { me, pickLanguage } from './me.svelte';
  import NameField from './NameField.svelte';
  import Toggle from '../ui/fields/Toggle.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { siteHere } from '../ui/page/site';

  /** At a table, `playing` is the id of its game. */
  let { onclose, playing }: { onclose: () => void; playing?: string } = $props();

  const { GameSettings } = siteHere();
</script>

<Sheet title="Settings" {onclose}>
  <!-- Offline, the name is the server's. -->
  {#if IS_SITE || !host.device}<NameField />{/if}
  <Choice
    label="Language"
    hint={language === 'en' ? undefined : 'Model-translated. No native speaker has read it yet.'}
    choices={[
      [null, 'Automatic'],
      ...LANGUAGES.map((code): [string | null, string] => [code, nameOfLanguage(code)]),
    ]}
    bind:value={() => me.picked_language, pickLanguage}
  />
  <Choice
    label="Theme"
    choices={[
      ['auto', 'As the device'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ]}
    bind:value={settings.theme}
  />
  <Toggle label="Larger text and cards" bind:checked={settings.large} />
  <Toggle label="Sounds" bind:checked={settings.sound} />
  {#if settings.sound}
    <label class="row wrap">
      <span class="grow">Volume</span>
      <input
        type="range"
        min="0.1"
        max="1"
        step="0.1"
        bind:value={settings.volume}
        onchange={() => play('take')}
      />
    </label>
  {/if}
  <Toggle
    label="Only the board"
    hint="Hides scores, clocks and news during a game."
    bind:checked={settings.boardOnly}
  />
  <GameSettings {playing} />
  {#if !playing && !host.device}
    <div class="row wrap">
      <ForgetMeButton />
      <a class="button compact" href={urlOf('/move')} onclick={onclose}>Sign in</a>
    </div>
  {/if}
</Sheet>
