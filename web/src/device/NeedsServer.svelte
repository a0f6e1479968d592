<!-- The one line on what a device lacks, and how to get it. -->
<script lang="ts">
  import { IS_SITE } from '../app/base';
</script>

<p class="soft small">
  {#if IS_SITE}
    Games across devices, clubs and photos need a server: have someone run Tercet on a laptop, and
    open its link.
  {:else}
    Games across devices, clubs and photos come back when the server can be reached.
  {/if}
</p>
