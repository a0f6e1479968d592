<!-- The page that any sign-in link opens. It asks first, because it replaces a profile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { request } from '../app/api';
  import { urlOf } from '../app/base';
  import { host } from '../app/host';
  import { remembered } from '../app/browser/remembered.svelte';
  import { isolated } from '../app/format';
  import { plural } from '../app/languages/words';
  import { keyFromAddress } from './linkKey.svelte';
  import { me } from './me.svelte';
  import { once } from '../app/once';
  import type { Refusal } from '../app/refusals/refusal';
  import { go } from '../app/router.svelte';
  import { signedOut } from '../app/signedOut.svelte';
  import type { Schemas } from '../app/types';
  import Notice from '../ui/page/Notice.svelte';
  import Toggle from '../ui/fields/Toggle.svelte';
  import { costOfLeaving, type Leaving } from './leaving';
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
  let here = $state.raw<Leaving>();
  let shared = $state(false);
  let looking = $state(true);
  let problem = $state('');

  $effect(() => {
    void key.value;
    untrack(() => (launched && homeScreen.started ? go('/', { replace: true }) : look()));
  });

  async function look() {
    [owner, problem, looking] = [undefined, '', true];
    try {
      here = signedOut.noticed ? undefined : await costOfLeaving().catch(unlessSignedOut);
      if (key.value) owner = await request('POST', '/session/preview', { key: key.value });
      shared = Boolean(owner?.card) || me.shared;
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
      await request('POST', '/session/transfer', { key: key.value, shared });
      await host.leaving?.(false);
      location.replace(urlOf(next));
    } catch (error) {
      problem = (error as Refusal).message;
    }
  });

  function unlessSignedOut(refusal: Refusal): undefined {
    if (!signedOut.noticed && refusal.code !== 'banned') throw refusal;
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
{:else if owner.id === me.id && here && !me.shared}
  <Notice title={owner.card ? 'This card is yours' : 'This link is yours'}>
    <p>You are already playing as <bdi>{owner.name}</bdi> here.</p>
    <a class="button primary large" href={urlOf(next)}>Carry on</a>
  </Notice>
{:else if owner.would_lose_club}
  <Notice title="This card works">
    <p>It signs in <strong><bdi>{owner.name}</bdi></strong>.</p>
    <p>
      You lead a club, and this device is your only way in to it, so it stays yours. Try the card on
      another device, or in a private window.
    </p>
    <a class="button primary large" href={urlOf(next)}>Back to the club</a>
  </Notice>
{:else}
  {const risky = $derived(here?.forGood && !owner.card)}
  <Notice title="Play as {owner.name}?">
    {#if owner.card}
      <p>This card signs you in on this device, and takes you to your club.</p>
    {:else}
      <p>
        {const name = $derived(isolated(owner.name))}
        {plural(
          owner.games,
          `This link opens the profile of ${name}, with # game.`,
          `This link opens the profile of ${name}, with # games.`,
        )}
      </p>
    {/if}
    {#if here?.games && !me.shared}<p class={{ bad: here.forGood }}>{here.cost}</p>{/if}
    <div class="panel">
      <Toggle
        label="Other people use this device"
        hint="It then signs you out after an hour with no touch. Your seats are kept."
        bind:checked={shared}
      />
    </div>
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
    <button class={['button large', { primary: !risky }]} onclick={accept}>
      {owner.card ? 'Yes, this card is mine' : 'Use my profile here'}
    </button>
    <a class={['button', risky ? 'primary' : 'plain']} href={urlOf(next)}>Not now</a>
  </Notice>
{/if}

<style>
  .panel {
    text-align: left;
  }
</style>
