<script lang="ts">
  import { urlOf } from '../../app/base';
  import Icon from '../../ui/Icon.svelte';

  let { code }: { code: string } = $props();
</script>

<a class="button" href={urlOf(`/tv/${code}`)} target="_blank">
  <Icon name="screen" /> Show on a big screen
</a>
