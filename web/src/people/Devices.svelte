<script lang="ts">
  import { attempt, request } from '../app/api';
  import { once } from '../app/once';
  import { dateAndTime } from '../app/format';
  import type { Schemas } from '../app/types';
  import ForgetMeButton from './ForgetMeButton.svelte';
  import TryAgain from '../ui/page/TryAgain.svelte';
  import { offerToTakeBack, type PersonalLink } from './personalLink';

  let { onchange }: { onchange(made?: PersonalLink): void } = $props();

  type Device = Schemas['Device'];

  const load = () => request<Device[]>('GET', '/me/devices');
  let loading = $state(load());

  /** A label is a browser and a system, or one of two stand-ins, and is stored in English. */
  function nameOf({ label }: Device): string {
    if (!label) return 'An earlier device';
    if (label === 'A program') return 'A program';
    const [named, on] = label.split(/ on /);
    const browser = named === 'A browser' ? 'A browser' : named!;
    const system = on === 'Mac or iPad' ? 'Mac or iPad' : on;
    return system ? `${browser} on ${system}` : browser;
  }

  const signOut = once(async (device: Device) => {
    const act = () => request<undefined>('DELETE', `/me/devices/${device.id}`);
    const less = { label: 'Only sign that device out', act };
    onchange(await attempt(() => offerToTakeBack(`Sign out “${nameOf(device)}”?`, less)));
  });

  const takeBack = once(async () => {
    onchange(await attempt(() => offerToTakeBack('Has someone else been in your profile?')));
  });
</script>

<section class="panel stack">
  <h2>Your devices</h2>
  {#await loading then devices}
    <ul class="stack">
      {#each devices as device (device.id)}
        <li class="row wrap">
          <div class="grow roomy">
            <strong>{device.shared ? `${nameOf(device)}, shared` : nameOf(device)}</strong>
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
  <button class="button" onclick={takeBack}>Take my profile back…</button>
</section>
