<!-- The header and footer of every screen that is not a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { urlOf } from '../../app/base';
  import { listed } from '../../app/format';
  import { ownName } from '../../people/me.svelte';
  import Icon from '../Icon.svelte';
  import LazySheet from '../LazySheet.svelte';
  import { siteHere } from './site';

  type Props = { title?: string; narrow?: boolean; children: Snippet };
  let { title, narrow = false, children }: Props = $props();
  const { gameTitles } = siteHere();

  let settingsOpen = $state(false);
</script>

<svelte:head><title>{title ? `${title} · Tercet` : 'Tercet'}</title></svelte:head>

<div class={['page', { narrow }]}>
  <header class="row wrap">
    <a class="brand row" href={urlOf('/')}>
      <img src={urlOf('/icon.svg')} alt="" width="36" height="36" />Tercet
    </a>
    <a class="button icon" href={urlOf('/profile')} aria-label="Your profile">
      <Icon name="chart" />
    </a>
    <button class="button" aria-label="{ownName()}: settings" onclick={() => (settingsOpen = true)}>
      <bdi class="clipped">{ownName()}</bdi>
      <Icon name="settings" />
    </button>
  </header>
  <main class="stack">{@render children()}</main>
  <footer class="soft">
    {listed(gameTitles)} are trademarks of their owners. Tercet is not affiliated with them.
    <a href={urlOf('/licences.txt')} target="_blank">Licences</a>
  </footer>
</div>
{#if settingsOpen}
  <LazySheet
    load={() => import('../../people/SettingsSheet.svelte')}
    props={{ onclose: () => (settingsOpen = false) }}
  />
{/if}

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 1rem;
    max-width: 62rem;
    min-height: 100dvh;
    margin: auto;
    padding: max(0.75rem, env(safe-area-inset-top)) max(14px, env(safe-area-inset-right))
      max(1rem, env(safe-area-inset-bottom)) max(14px, env(safe-area-inset-left));
  }
  .narrow {
    max-width: 44rem;
  }
  header {
    gap: 0.4rem;
  }
  header button {
    /* The name is cut short before the header takes a second line. */
    flex: 1 1 3.2em;
    max-width: max-content;
    padding: 0 0.7em;
  }
  .brand {
    flex: none;
    min-height: 44px;
    margin-right: auto;
    padding-right: 0.4rem;
    color: inherit;
    font: 600 min(1.6rem, 9vw) var(--display);
    text-decoration: none;
  }
  @media (max-width: 26rem) {
    header {
      gap: 0.25rem;
    }
    header button {
      gap: 0.3em;
      padding: 0 0.55em;
      font-size: 0.875rem;
    }
    .brand {
      gap: 0.35rem;
      padding: 0;
      font-size: min(1.35rem, 9vw);
    }
    .brand img {
      width: 30px;
      height: 30px;
    }
  }
  main {
    gap: 1rem;
  }
  footer {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
