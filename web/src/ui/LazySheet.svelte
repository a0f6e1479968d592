<!-- A sheet that is fetched only when it is opened, to keep the first page small. -->
<script lang="ts" generics="Props extends { onclose: () => void }">
  import type { Component } from 'svelte';
  import { awaited } from '../app/settling';
  import TryAgain from './page/TryAgain.svelte';
  import Sheet from './Sheet.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

{#await awaited(load()) then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Sheet title="No connection" onclose={props.onclose}><TryAgain /></Sheet>
{/await}
