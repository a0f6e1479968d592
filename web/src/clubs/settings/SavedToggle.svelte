<!-- A switch that moves at once, and moves back if the server says no. -->
<script lang="ts">
  import Toggle from '../../ui/fields/Toggle.svelte';

  interface Props {
    label: string;
    hint: string;
    saved: boolean;
    disabled?: boolean;
    save(on: boolean): Promise<unknown>;
  }
  let { label, hint, saved, disabled, save }: Props = $props();
  let wanted = $state<boolean>();

  async function flip(on: boolean) {
    wanted = on;
    await save(on);
    wanted = undefined;
  }
</script>

<Toggle {label} {hint} {disabled} bind:checked={() => wanted ?? saved, flip} />
