<script lang="ts">
  import { attempt, request } from '../app/api';
  import { askFirst } from '../app/askFirst.svelte';
  import { dateAndTime } from '../app/format';
  import type { Schemas } from '../app/types';
  import ForgetMeButton from './ForgetMeButton.svelte';
  import TryAgain from '../ui/page/TryAgain.svelte';

  type Device = Schemas['Device'];

  const load = () => request<Device[]>('GET', '/me/devices');
  let loading = $state(load());

  const nameOf = (device: Device) => device.label || 'An earlier device';

  async function signOut(device: Device) {
    const meant = await askFirst({
      title: `Sign out “${nameOf(device)}”?`,
      cost: 'It can no longer play as you, and its notices end. If someone else may have used it, also replace your personal link, and check that any email address on this page is yours: both can sign in.',
      confirm: 'Sign it out',
      danger: true,
    });
    if (!meant) return;
    await attempt(() => request('DELETE', `/me/devices/${device.id}`));
    loading = load();
  }
</script>

<section class="panel stack">
  <h2>Your devices</h2>
  {#await loading then devices}
    <ul class="stack">
      {#each devices as device (device.id)}
        <li class="row wrap">
          <div class="grow roomy">
            <strong>{nameOf(device)}</strong>
            <p class="soft small">
              {#if device.current}
                This device
              {:else}
                {device.last_seen
                  ? `Last seen ${dateAndTime(device.last_seen)}`
                  : 'Not seen lately'}
              {/if}
            </p>
            {#if device.first_seen}<p class="soft small">
                Since {dateAndTime(device.first_seen)}
              </p>{/if}
          </div>
          {#if device.current}
            <ForgetMeButton />
          {:else}
            <button class="button compact" onclick={() => signOut(device)}>Sign out</button>
          {/if}
        </li>
      {/each}
    </ul>
  {:catch error}
    <TryAgain message={error.message} retry={() => (loading = load())} />
  {/await}
</section>
