<!-- The page that any sign-in link opens. It asks first, because it replaces a profile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { request } from '../app/api';
  import { urlOf } from '../app/base';
  import { remembered } from '../app/device/remembered.svelte';
  import { counted } from '../app/format';
  import { keyFromAddress } from './linkKey.svelte';
  import { me } from './me.svelte';
  import { once } from '../app/once';
  import type { Refusal } from '../app/refusals/refusal';
  import { go } from '../app/router.svelte';
  import { signedOut } from '../app/signedOut.svelte';
  import type { Schemas } from '../app/types';
  import Notice from '../ui/page/Notice.svelte';
  import LinkSheet from './LinkSheet.svelte';
  import { linkStatus, makeLink } from './personalLink';
  import SignIn from './SignIn.svelte';

  const query = new URLSearchParams(location.search);
  const [next = '/', screen, subject] = /^\/([tc])\/(\w+)$/.exec(query.get('next') ?? '') ?? [];
  const code = screen === 't' ? subject : undefined;
  const toClub = screen === 'c';
  /** An iPhone's Home Screen opens the same address every time. Other links go to its browser. */
  const launched = query.has('installed') && 'standalone' in navigator && navigator.standalone;
  const homeScreen = remembered('installed', { started: false });
  const key = keyFromAddress();

  let owner = $state.raw<Schemas['LinkPreview']>();
  let here = $state.raw<Schemas['LinkStatus']>();
  let made = $state.raw<Schemas['PersonalLink']>();
  let looking = $state(true);
  let problem = $state('');

  $effect(() => {
    void key.value;
    untrack(() => (launched && homeScreen.started ? go('/', { replace: true }) : look()));
  });

  async function look() {
    [owner, problem, looking] = [undefined, '', true];
    try {
      here = signedOut.noticed ? undefined : await linkStatus();
      if (key.value) owner = await request('POST', '/session/preview', { key: key.value });
    } catch (error) {
      problem = (error as Refusal).message;
    }
    if (launched && !homeScreen.started && here) await finishInstalling(here.games);
    looking = false;
  }

  /** Installing was the player's own choice, so it asks only if games could be lost. */
  async function finishInstalling(gamesHere: number) {
    homeScreen.started = true;
    if (owner && (owner.id === me.id || !gamesHere)) await accept();
    else if (!owner && gamesHere) go('/', { replace: true });
    else problem = '';
  }

  const accept = once(async () => {
    try {
      await request('POST', '/session/transfer', { key: key.value });
      location.replace(urlOf(next));
    } catch (error) {
      problem = (error as Refusal).message;
    }
  });

  async function keepTheirs() {
    made = (await makeLink()) ?? made;
    if (made) here = await linkStatus();
  }

  function usePasted(pasted: string) {
    if (pasted === key.value) void look();
    key.value = pasted;
  }
</script>

{#if looking}
  <Notice title="Shuffling…" waiting />
{:else if !owner}
  <Notice title="Sign in">
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
    {#if toClub}<p>If your club’s card no longer works, ask its leader for a new one.</p>{/if}
    <SignIn {code} onkey={usePasted} />
    <a class="button" href={urlOf(next)}>Not now</a>
  </Notice>
{:else if owner.id === me.id && here}
  <Notice title="This link is yours">
    <p>You are already playing as <bdi>{owner.name}</bdi> here.</p>
    <a class="button primary large" href={urlOf(next)}>Carry on</a>
  </Notice>
{:else}
  <Notice title="Play as {owner.name}?">
    {#if toClub}
      <p>This card signs you in on this device, and takes you to your club.</p>
    {:else}
      <p>
        This link opens the profile of <bdi>{owner.name}</bdi>, with {counted(owner.games, 'game')}.
      </p>
    {/if}
    {#if here?.games}
      <div class="panel stack">
        <p>
          This browser has {counted(here.games, 'game')} as <strong><bdi>{me.name}</bdi></strong>.
          Nothing is merged or deleted, but this browser will be signed out of that profile.
          {here.made_at ? 'Its personal link brings it back.' : 'Keep its link to get back to it.'}
        </p>
        <button class={['button', { primary: !here.made_at }]} onclick={keepTheirs}>
          {here.made_at ? 'Replace that link' : 'Get that link first'}
        </button>
      </div>
    {/if}
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
    <button class={['button large', { primary: !here?.games || here.made_at }]} onclick={accept}>
      {toClub ? 'Yes, this card is mine' : 'Use my profile here'}
    </button>
    <a class="button plain" href={urlOf(next)}>Not now</a>
  </Notice>
{/if}
{#if made}<LinkSheet {made} onclose={() => (made = undefined)} />{/if}
