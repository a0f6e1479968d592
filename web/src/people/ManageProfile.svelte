<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attempt, request } from '../app/api';
  import { askFirst } from '../app/askFirst.svelte';
  import { urlOf } from '../app/base';
  import { listed, sentences } from '../app/format';
  import { host } from '../app/host';
  import { me } from './me.svelte';
  import { once } from '../app/once';
  import type { Schemas } from '../app/types';
  import { clubsLed, linkStatus } from './leaving';
  import Devices from './Devices.svelte';
  import LinkSheet from './LinkSheet.svelte';
  import { makeLink, type PersonalLink } from './personalLink';

  /** The ways to keep a profile that has no server. */
  let { children }: { children?: Snippet } = $props();
  let made = $state.raw<Schemas['PersonalLink' | 'Transfer']>();
  /** Replacing a link may sign devices out. */
  let changes = $state(0);

  function changed(link?: PersonalLink) {
    made = link ?? made;
    changes++;
  }

  const replaceLink = async () => changed(await makeLink());

  /** A link that they have saved must go on working, so after the first they get a one-time one. */
  const showLink = once(() =>
    attempt(async () => {
      if ((await linkStatus()).made_at) made = await request('POST', '/me/transfer');
      else await replaceLink();
    }),
  );

  const forget = once(async () => {
    const led = host.device ? [] : await attempt(clubsLed);
    if (!led) return;
    const meant = await askFirst({
      title: 'Delete your profile?',
      cost: host.device
        ? 'Your games, records and streaks go from this device for good.'
        : sentences(
            'Your records and streaks go for good, and you leave your unfinished games. In other people’s games, you become “Former player”.',
            !me.school &&
              'A report that quotes you keeps your name and words until 30 days after it is closed.',
            led.length &&
              `You lead ${listed(led)}. A club with no other leader is deleted with you, and so are its standings.`,
          ),
      confirm: 'Delete it for good',
      cancel: 'Keep it',
      danger: true,
    });
    if (!meant) return;
    await attempt(async () => {
      await request('DELETE', '/me');
      await host.leaving?.(true);
      location.assign(urlOf('/'));
    });
  });
</script>

<section class="panel stack">
  <h2>Keep your profile</h2>
  {#if host.device}
    {@render children?.()}
  {:else}
    <p class="soft small">It lives on this server. Your link brings it to any other device.</p>
    <button class="button primary" onclick={showLink}>Get my link</button>
    <a class="button" href={urlOf('/move')}>Sign in to another profile</a>
  {/if}
  <div class="row wrap">
    {#if !host.device}
      <a class="button grow roomy" href={urlOf('/api/me/download')} download="tercet-profile.json">
        Download
      </a>
    {/if}
    <button class="button grow roomy" onclick={forget}>Delete…</button>
  </div>
</section>

{#if !host.device}{#key changes}<Devices onchange={changed} />{/key}{/if}
{#if made}<LinkSheet {made} replace={replaceLink} onclose={() => (made = undefined)} />{/if}
