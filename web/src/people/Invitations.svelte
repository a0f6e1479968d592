<!-- On an invite-only server: the invitations that still work, and making another. -->
<script lang="ts">
  import { attempt, request } from '../app/api';
  import { askFirst } from '../app/askFirst.svelte';
  import { fullUrlOf } from '../app/base';
  import { dateAndTime } from '../app/format';
  import { once } from '../app/once';
  import { Fetched } from '../app/fetched.svelte';
  import { phrase, plural } from '../app/languages/words';
  import type { Schemas } from '../app/types';
  import CopyField from '../ui/fields/CopyField.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const live = Fetched.whileShown<Schemas['OwnInvitation'][]>('/me/invitations');
  let made = $state.raw<Schemas['Transfer']>();

  let label = $state('');

  const invite = once(async () => {
    made = await attempt(() => request('POST', '/me/invitations', { label: label.trim() || null }));
    if (made) label = '';
    await live.refresh();
  });

  async function takeBack(id: string) {
    const meant = await askFirst({
      title: 'Take this invitation back?',
      cost: 'Its links and QR codes let nobody else in. Whoever has come in by it stays.',
      confirm: phrase('Take it back', 'an invitation'),
      danger: true,
    });
    if (meant) await attempt(() => request('DELETE', `/me/invitations/${id}`));
    await live.refresh();
  }
</script>

<section class="panel stack">
  <h2>Your invitations</h2>
  <p class="soft small">Newcomers need one here. Your links to tables and clubs carry one too.</p>
  {#each live.value ?? [] as { id, kind, label: whose, uses, expires_at } (id)}
    <div class="row wrap">
      <div class="grow roomy">
        <strong>{kind === 'single' ? 'For one person' : 'In your table and club links'}</strong>
        {#if whose}<p class="small"><bdi>{whose}</bdi></p>{/if}
        <p class="soft small">
          Until {dateAndTime(expires_at)}
          {#if uses}· {plural(uses, '# newcomer', '# newcomers')}{/if}
        </p>
      </div>
      <button class="button compact" onclick={() => takeBack(id)}>Take back</button>
    </div>
  {/each}
  {#if live.refusal}<p class="bad" role="alert">{live.refusal.message}</p>{/if}
  <form class="row wrap" onsubmit={(event) => (event.preventDefault(), invite())}>
    <input
      class="grow roomy"
      aria-label="Whom it is for"
      placeholder="Whom it is for"
      bind:value={label}
    />
    <button class="button primary">Invite someone</button>
  </form>
</section>

{#if made}
  {const link = $derived(made.links[0])}
  <Sheet title="Invite someone" onclose={() => (made = undefined)}>
    <p>This lets one person in, within a week. It is shown only once.</p>
    {#if link}<img src={link.qr} alt="QR code of the invitation" width="200" height="200" />{/if}
    <CopyField label="The invitation" text={link?.url ?? fullUrlOf(`/#invite=${made.key}`)} />
  </Sheet>
{/if}

<style>
  img {
    justify-self: center;
    border-radius: 10px;
  }
</style>
