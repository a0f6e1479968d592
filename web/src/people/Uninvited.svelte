<!-- All that a banned browser sees, or an outsider of an invite-only server. Links that sign in work here too. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { urlOf } from '../app/base';
  import { invitationIn } from './invitation';
  import { me } from './me.svelte';
  import type { Refusal } from '../app/refusals/refusal';
  import { route } from '../app/router.svelte';
  import EmailPage from './EmailPage.svelte';
  import MovePage from './MovePage.svelte';
  import Notice from '../ui/page/Notice.svelte';

  let { refusal }: { refusal: Refusal } = $props();
  const [, screen, subject] = $derived(route.path.split('/'));
  let pasted = $state('');
  let problem = $state(
    untrack(() => (refusal.code === 'invitation_expired' ? refusal.message : '')),
  );
  me.email_available = untrack(() => Boolean(refusal.facts.email_available));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const key = invitationIn(pasted);
    if (!key)
      return void (problem =
        'That holds no invitation. Paste the whole link: a code is not enough.');
    history.replaceState(null, '', `${location.pathname}${location.search}#invite=${key}`);
    location.reload();
  }
</script>

<!-- An invitation that is opened in this same tab loads no new page. -->
<svelte:window onhashchange={() => invitationIn(location.hash) && location.reload()} />

{#if screen === 'move'}
  <MovePage />
{:else if screen === 'email' && (subject === 'confirm' || subject === 'unsubscribe')}
  <EmailPage action={subject} />
{:else if refusal.code === 'banned'}
  <Notice title="No way in">
    <p>{refusal.message}</p>
    <p class="soft">If other people use this device, they can still scan their club’s card.</p>
  </Notice>
{:else}
  <Notice title="This table is for friends">
    <p>Ask someone who plays here for a link, or scan the QR code at their table.</p>
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
    <form class="panel stack" {onsubmit}>
      <label for="invitation">Have a link? Paste it here.</label>
      <div class="row">
        <input id="invitation" class="grow" required autocomplete="off" bind:value={pasted} />
        <button class="button primary">Come in</button>
      </div>
    </form>
    <a class="button" href={urlOf(`/move?next=${route.path}`)}>Played here before? Sign in</a>
  </Notice>
{/if}

<style>
  form {
    width: 100%;
    text-align: left;
  }
</style>
