<script lang="ts">
  import Fan from '../../ui/Fan.svelte';
  import Card from './cards/Card.svelte';
</script>

<Fan cards={['1rfs', '2ghd', '3peo']}>
  {#snippet face(card)}<Card {card} upright />{/snippet}
</Fan>
