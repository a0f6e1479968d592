<script lang="ts" generics="T">
  type Props = { label: string; hint?: string; choices: [T, string][]; value: T };
  let { label, hint, choices, value = $bindable() }: Props = $props();
</script>

<label class="row wrap">
  <span class="grow">
    {label}
    {#if hint}<small class="soft">{hint}</small>{/if}
  </span>
  <select bind:value>
    {#each choices as [choice, name] (choice)}<option value={choice}>{name}</option>{/each}
    {#if !choices.some(([choice]) => choice === value)}<option {value}>{value}</option>{/if}
  </select>
</label>

<style>
  small {
    display: block;
    line-height: 1.3;
  }
  span {
    flex-basis: 4rem;
  }
  span:has(small) {
    flex-basis: 7rem;
  }
  select {
    flex: none;
    max-width: min(100%, max(62%, 11rem));
    text-overflow: ellipsis;
  }
</style>
