<!-- One of the five bots, drawn in a circle as wide as `--avatar`. -->
<script lang="ts" module>
  export type Mood = 'calm' | 'thinking' | 'pleased' | 'rueful';

  /** From Snail to Falcon: the sky behind, the left eye's centre, and the mouth's height. */
  const BOTS = [
    { sky: '#bfe6f2', eye: [22, 17], mouth: 44 },
    { sky: '#ffe3a3', eye: [24.5, 34], mouth: 46 },
    { sky: '#c8e8b4', eye: [24, 37], mouth: 50 },
    { sky: '#cfd9ff', eye: [22.5, 33], mouth: 51 },
    { sky: '#ffcfb8', eye: [21.5, 30], mouth: null },
  ] as const;
  const MOUTHS: Record<Mood, string> = {
    calm: 'M-4 0q4 3 8 0',
    thinking: 'M-1 1.4l5-1',
    pleased: 'M-5-.5q5 1.5 10 0q-1 5-5 5t-5-5z',
    rueful: 'M-3.5 2.2q3.5-3 7 0',
  };
</script>

<script lang="ts">
  let { level, mood = 'calm' }: { level: number; mood?: Mood } = $props();
  const { sky, eye, mouth } = $derived(BOTS[level - 1] ?? BOTS[0]);
</script>

<span aria-hidden="true" data-mood={mood} style:background={sky}>
  <svg viewBox="0 0 64 64" class={mood}>
    {#if level === 2}
      <path fill="#7a5a2e" d="M-2 66V52a34 33 0 0 1 68 0v14z" />
      <path fill="#a67c3f" d="M2 42l7-11 8 3-4 14-11 3zM62 42l-7-11-8 3 4 14 11 3z" />
      <path fill="#d9b56b" d="M-2 54q34 8 68 0v12H-2z" />
      <path fill="#6aa653" d="M22 48h20l2 18H20z" />
      <path fill="#8cc76b" d="M32 17c12 0 17 9 17 20s-7 17-17 17-17-6-17-17 5-20 17-20z" />
      <path class="dots" stroke="#6aa653" d="M32 21.5h0M27 23.5h0M37 23.5h0" />
      <path class="line" d="M30 40.5h0M34 40.5h0" />
    {:else if level === 3}
      <path
        fill="#b98a5e"
        d="M21 30C12 16 15 1 21 1s10 14 9 27zM43 30C54 18 51 3 45 2s-11 13-11 26z"
      />
      <path
        fill="#f6bdb4"
        d="M23 25C18 16 19 7 21.5 7S26 16 26 25zM41 25c7-8 6-16 3.5-17S38 16 38 25z"
      />
      <path fill="#a5774d" d="M16 66q2-13 16-13t16 13z" />
      <path
        fill="#c99b6d"
        d="M32 23c11 0 18 11 18 21 0 9-8 14-18 14s-18-5-18-14c0-10 7-21 18-21z"
      />
      <ellipse fill="#fff6e6" cx="32" cy="49.5" rx="10" ry="8" />
      <path fill="#c9666a" d="M28.5 43.5q3.5-1.5 7 0-1 3.5-3.5 4-2.5-.5-3.5-4z" />
      <path class="whiskers" d="M20 47l-10-2M20 50l-9 2M44 47l10-2M44 50l9 2" />
    {:else if level === 4}
      <path fill="#c9541e" d="M15 66q3-16 17-16t17 16z" />
      <path
        fill="#e8732c"
        d="M11 32Q8 16 13 7q10 3 14 11h10q4-8 14-11 5 9 2 25l5 7Q46 50 32 57 18 50 6 39z"
      />
      <path fill="#5a2c1c" d="M15 24q-2-7 0-12 5 2 8 7zM49 24q2-7 0-12-5 2-8 7z" />
      <path fill="#fff6e6" d="M6 39q16-4 26 7 10-11 26-7Q48 53 32 58 16 53 6 39z" />
      <ellipse fill="#2b2220" cx="32" cy="45.5" rx="3.6" ry="2.6" />
    {:else if level === 5}
      <path fill="#44546b" d="M6 66q4-12 5-32C12 17 20 9 32 9s20 8 21 25q1 20 5 32z" />
      <path fill="#fff6e6" d="M16 66q-2-14 3-20l5 4q3-5 3-15h10q0 10 3 15l5-4q5 6 3 20z" />
      <path class="whiskers" d="M23 57l2 2 2-2M30 60l2 2 2-2M37 57l2 2 2-2" />
      <circle fill="#ffd45e" cx="21.5" cy="30" r="6.5" />
      <circle fill="#ffd45e" cx="42.5" cy="30" r="6.5" />
      {#if mood === 'pleased'}<path fill="#8c2a14" d="M27 41h10q-1 11-5 11t-5-11z" />{/if}
      <path fill="#f5ae2e" d="M26 37q6-7 12 0 0 6-6 12-6-6-6-12z" />
      <path fill="#2b2220" d="M28.8 45q3.2-2 6.4 0L32 50z" />
    {:else}
      <circle fill="#c9703c" cx="45" cy="46" r="20" />
      <path class="spiral" d="M47 48a4 4 0 1 1 5-5 9 9 0 0 1-9 11 13 13 0 0 1 3-23q9 0 14 7" />
      <path class="stalks" d="M26 34l-4-15M38 34l4-15" />
      <path
        fill="#f3d58a"
        d="M32 28c10 0 15 7 14 17-1 8 1 12 10 21H14q5-10 4-21c-1-10 4-17 14-17z"
      />
      <circle fill="#fffaf0" cx="22" cy="17" r="7" />
      <circle fill="#fffaf0" cx="42" cy="17" r="7" />
    {/if}
    {#each [1, -1] as side (side)}
      <g transform="translate({32 - side * (32 - eye[0])} {eye[1]})">
        {#if mood === 'pleased'}
          <path class="line" d="M-3.4 1.2q3.4-5 6.8 0" />
        {:else}
          <g class="pupil">
            <circle fill="#2b2220" r="3.1" />
            <circle fill="#fff" cx="1" cy="-1.1" r="1" />
          </g>
        {/if}
        {#if mood === 'rueful'}
          <path class="line brow" d="M{-4 * side} -3.5l{7 * side} -2.5" />
        {/if}
      </g>
      {#if mouth}<circle class="cheek" cx={32 - side * 11} cy={mouth - 4} r="2.8" />{/if}
    {/each}
    {#if mouth}<path class="line mouth" transform="translate(32 {mouth})" d={MOUTHS[mood]} />{/if}
  </svg>
</span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: var(--avatar, 2rem);
    height: var(--avatar, 2rem);
    overflow: hidden;
    border-radius: 50%;
  }
  svg {
    display: block;
    width: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
    transform-origin: 50% 80%;
  }
  .line,
  .whiskers,
  .spiral {
    fill: none;
    stroke: #2b2220;
    stroke-width: 1.8;
  }
  .brow {
    stroke-width: 1.4;
  }
  .whiskers {
    stroke-width: 1;
    opacity: 0.5;
  }
  .spiral {
    stroke: #8a4420;
  }
  .dots {
    stroke-width: 3;
  }
  .stalks {
    stroke: #f3d58a;
    stroke-width: 4.5;
  }
  .cheek {
    fill: #f0706a;
    opacity: 0;
  }
  .thinking {
    transform: rotate(-7deg) scale(1.05);
  }
  .thinking .pupil {
    transform: translate(1.6px, -1.8px);
  }
  .pleased .cheek {
    opacity: 0.55;
  }
  .pleased .mouth {
    fill: #8c2a14;
    stroke-width: 1.2;
  }
  .rueful {
    transform: translateY(4%) rotate(4deg);
  }
  .rueful .pupil {
    transform: translateY(1px) scale(0.9);
  }
  @media (prefers-reduced-motion: no-preference) {
    svg {
      transition: transform 0.35s;
    }
  }
</style>
