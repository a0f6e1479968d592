<!-- Why a finished game cannot be shown. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { Refusal } from '../../app/refusals/refusal';
  import Notice from '../../ui/page/Notice.svelte';

  let { error, code, retry }: { error: Error; code: string; retry: () => void } = $props();
  const status = $derived(error instanceof Refusal ? error.status : 0);
</script>

{#if status === 409}
  <Notice title="This game is not over yet">
    <p>Its cards stay secret until the last one is played.</p>
    <a class="button primary" href={urlOf(`/t/${code}`)}>Go to the table</a>
    <button class="button" onclick={retry}>Look again</button>
  </Notice>
{:else if status === 403 || status === 404}
  <Notice title={status === 403 ? 'No peeking' : 'No such game'}>
    <p>{error.message}</p>
    <a class="button primary" href={urlOf('/')}>Go home</a>
  </Notice>
{:else}
  <Notice title="That did not load">
    <p>{error.message}</p>
    <button class="button primary" onclick={retry}>Try again</button>
    <a class="button" href={urlOf('/')}>Go home</a>
  </Notice>
{/if}
