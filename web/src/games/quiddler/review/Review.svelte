<script lang="ts">
  import type { Schemas, Table } from '../../../app/types';
  import { provideReviewedTable } from '../dictionary/lookup';
  import Rounds from './Rounds.svelte';
  import Solitaire from './Solitaire.svelte';

  type Props = { table: Table; review: Schemas['QuiddlerReview' | 'SolitaireReview'] };
  let { table, review }: Props = $props();
  provideReviewedTable(() => table);
</script>

{#if 'turns' in review}<Rounds {table} {review} />{:else}<Solitaire {table} {review} />{/if}
