<script lang="ts">
  import type { Schemas, Table } from '../../app/types';
  import Rounds from './Rounds.svelte';
  import Solitaire from './Solitaire.svelte';

  type Props = { table: Table; review: Schemas['QuiddlerReview' | 'SolitaireReview'] };
  let { table, review }: Props = $props();
</script>

{#if 'turns' in review}<Rounds {table} {review} />{:else}<Solitaire {table} {review} />{/if}
