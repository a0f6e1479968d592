<script lang="ts">
  import { attempt } from '../../app/api';
  import { once } from '../../app/once';
  import type { Refusal } from '../../app/refusals/refusal';
  import TryAgain from '../../ui/page/TryAgain.svelte';
  import EmailForm from '../../people/EmailForm.svelte';
  import { notices } from './notices.svelte';
  import { obstacleIn } from './obstacles';

  let loading = $state(notices.load());
  let problem = $state('');
  let switching = $state(false);
  const obstacle = $derived(obstacleIn(notices.browser));
  const email = $derived(notices.saved?.email);

  async function switchPush() {
    [problem, switching] = ['', true];
    const change = notices.pushIsOn ? notices.turnPushOff() : notices.turnPushOn();
    await change.catch((refusal: Refusal) => (problem = refusal.message));
    switching = false;
  }

  const saveEmail = (address: string) => notices.changeEmail('PUT', { address });
  const giveAgain = once(() => attempt(() => saveEmail(email!.address)));
</script>

<!-- An address is confirmed, and a permission changed, somewhere else. -->
<svelte:window onfocus={() => notices.load().catch(() => {})} />

<p class="soft small">When a game over days needs you or ends, or you are challenged.</p>
{#await loading then}
  <h3>On this device</h3>
  {#if obstacle}
    <p class="soft">{obstacle}</p>
  {:else}
    {#if notices.pushIsOn}<p role="status">Notices are on, even while Tercet is closed.</p>{/if}
    <button
      class={['button', { primary: !notices.pushIsOn }]}
      disabled={switching}
      onclick={switchPush}
    >
      {notices.pushIsOn ? 'Turn notices off' : 'Turn notices on'}
    </button>
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
  {/if}
  <h3>By email</h3>
  {#if email}
    <p role="status" class={{ bad: email.refused }}>
      {#if email.refused}
        Mail to <strong>{email.address}</strong> was refused. If it is mistyped, remove it and type it
        again.
      {:else if email.unsubscribed}
        No notices go to <strong>{email.address}</strong>. You can still sign in with it.
      {:else if email.confirmed}
        Mail goes to <strong>{email.address}</strong>.
      {:else}
        To start, open the link that was sent to <strong>{email.address}</strong>.
      {/if}
    </p>
    <div class="row wrap">
      {#if !notices.emailIsOn}
        <button class="button grow roomy" onclick={giveAgain}>
          {email.confirmed ? 'Email me again' : 'Send it again'}
        </button>
      {/if}
      <button
        class="button grow roomy"
        onclick={() => attempt(() => notices.changeEmail('DELETE'))}
      >
        Remove address
      </button>
    </div>
  {:else if notices.saved?.email_available}
    <EmailForm action="Email me" send={saveEmail} />
  {:else}
    <p class="soft">This Tercet sends no email. Whoever runs it can give it a mail server.</p>
  {/if}
{:catch error}
  <TryAgain message={error.message} retry={() => (loading = notices.load())} />
{/await}

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
