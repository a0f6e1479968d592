<script lang="ts">
  import { me } from '../../people/me.svelte';
</script>

<section class="panel stack" aria-labelledby="proxy-advice">
  <h2 id="proxy-advice">For whoever runs this server</h2>
  {#each me.proxy_advice as advice (advice)}<p>{advice}</p>{/each}
</section>
