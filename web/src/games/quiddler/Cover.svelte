<script lang="ts">
  import Fan from '../../ui/Fan.svelte';
  import Card from './cards/Card.svelte';
</script>

<Fan cards={['qu', 'i', 'z']}>
  {#snippet face(card)}<Card {card} />{/snippet}
</Fan>
