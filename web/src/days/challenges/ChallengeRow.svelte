<!-- A challenge, as its challenger or their rival sees it. -->
<script lang="ts">
  import type { Challenge, HomeFeed } from '../../app/live/homeFeed.svelte';
  import { me } from '../../people/me.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { accept, decline, kindInWords, withdraw } from './challenges';

  let { challenge, feed, now }: { challenge: Challenge; feed: HomeFeed; now: number } = $props();
  const received = $derived(challenge.rival_id === me.id);
  const other = $derived(received ? challenge.challenger_id : challenge.rival_id);
  const name = $derived(feed.value!.challenges.names[other]!);
  const open = $derived(!challenge.answer && now < challenge.expires_at);

  // A refusal brings no news, and usually means that the challenge has gone.
  const refresh = () => feed.refresh();
</script>

<li class={['row wrap', { received }]}>
  <p class="grow">
    <strong>
      {#if received && challenge.rematch}
        <bdi>{name}</bdi> asks for a rematch
      {:else if received}
        <bdi>{name}</bdi> challenges you
      {:else if challenge.answer === 'declined'}
        <bdi>{name}</bdi> declined
      {:else if challenge.answer}
        <bdi>{name}</bdi> accepted
      {:else if open}
        <bdi>{name}</bdi> has your challenge
      {:else}
        <bdi>{name}</bdi> did not answer
      {/if}
    </strong>
    <span class="soft small">{kindInWords(challenge)}</span>
  </p>
  <div class="row wrap">
    {#if received}
      <button class="button compact" onclick={() => decline(challenge, name).then(refresh)}>
        Decline
      </button>
      <button class="button compact primary" onclick={() => accept(challenge).then(refresh)}>
        Accept
      </button>
    {:else if open}
      <button class="button compact" onclick={() => withdraw(challenge)}>Withdraw</button>
    {:else}
      <button class="button icon plain" aria-label="Put away" onclick={() => withdraw(challenge)}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
</li>

<style>
  li {
    justify-content: end;
    padding: 0.55rem 0.65rem 0.55rem 0.9rem;
    border: 1px dashed var(--soft);
    border-radius: var(--radius);
  }
  .received {
    border: 2px solid var(--gold);
    background: var(--surface);
  }
  p {
    display: grid;
    flex-basis: 9rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
