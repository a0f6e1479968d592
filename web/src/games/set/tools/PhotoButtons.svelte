<!-- File inputs, which need no secure context. `capture` opens a phone's camera at once. -->
<script lang="ts">
  let { prominent, onphoto }: { prominent: boolean; onphoto: (file: File) => void } = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onphoto(file);
    input.value = ''; // So that the same file can be chosen again.
  }
</script>

<div class="row wrap">
  <label class={['button camera', { primary: prominent }]}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M3 8h4l2-3h6l2 3h4v11H3zM12 16.5a3.5 3.5 0 100-7 3.5 3.5 0 000 7z" />
    </svg>
    Take a photo
    <input class="unseen" type="file" accept="image/*,.heic" capture="environment" {onchange} />
  </label>
  <label class="button compact saved">
    Choose one
    <input class="unseen" type="file" accept="image/*,.heic" {onchange} />
  </label>
</div>

<style>
  div {
    gap: 0.4rem;
  }
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .camera {
    flex-grow: 1;
    padding: 0 0.6em;
  }
  /* Without a touch screen, both would open the same dialog. */
  @media (pointer: fine) {
    .saved {
      display: none;
    }
  }
  svg {
    flex: none;
    width: 1.35em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
