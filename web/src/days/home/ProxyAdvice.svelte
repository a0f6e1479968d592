<script lang="ts">
  import { me } from '../../people/me.svelte';

  const { proxy } = me;
  const advice = {
    untrusted: `Tercet does not believe the proxy at ${proxy}, so all players share one address’s limits. If that proxy is yours, start Tercet with --proxy ${proxy}.`,
    callers:
      'The proxy hides who is calling, so all players share one address’s limits. Make it send X-Forwarded-For.',
    scheme: 'The proxy does not say that players come by HTTPS. Make it send X-Forwarded-Proto.',
  };
</script>

<section class="panel stack" aria-labelledby="proxy-advice">
  <h2 id="proxy-advice">For whoever runs this server</h2>
  {#each me.proxy_mistakes as mistake (mistake)}<p>{advice[mistake]}</p>{/each}
</section>
