<!-- A screen that is fetched only when it is wanted, to keep the first page small. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { urlOf } from '../../app/base';
  import { awaited } from '../../app/settling';
  import Notice from './Notice.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

{#await awaited(load())}
  <Notice title="Shuffling…" waiting />
{:then { default: Screen }}
  <Screen {...props} />
{:catch}
  <Notice title="That did not load">
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
    <a class="button" href={urlOf('/')}>Go home</a>
  </Notice>
{/await}
