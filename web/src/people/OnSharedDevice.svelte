<script lang="ts">
  import ForgetMeButton from './ForgetMeButton.svelte';
</script>

<section class="panel stack">
  <h2>This device is shared</h2>
  <p class="soft small">
    It signs you out after an hour with no touch. To get a link, add an address or delete your
    profile, sign in on a device of your own.
  </p>
  <ForgetMeButton />
</section>
