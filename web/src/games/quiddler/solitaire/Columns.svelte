<!-- A solitaire's columns. Only the top card of each can be picked. -->
<script lang="ts">
  import { plural } from '../../../app/languages/words';
  import Card from '../cards/Card.svelte';
  import { spokenName } from '../cards/cards';

  interface Props {
    columns: (string | null)[][];
    picked: number[];
    /** Whether an empty column can take the picked card. */
    open: boolean;
    onpick: (column: number) => void;
  }
  let { columns, picked, open, onpick }: Props = $props();

  function describe(column: (string | null)[]): string {
    const [top, ...beneath] = column.toReversed();
    if (!top) return 'empty column';
    const seen = beneath.filter((card) => card !== null).join(', ');
    const card = spokenName(top);
    return seen
      ? `${card}, on ${seen}`
      : plural(beneath.length, `${card}, on # more`, `${card}, on # more`);
  }
</script>

<div class="columns" role="group" aria-label="The columns">
  {#each columns as column, index (index)}
    <button
      data-column={index}
      class={{ empty: !column.length, open }}
      aria-pressed={picked.includes(index)}
      onclick={() => onpick(index)}
    >
      <b class="unseen">{describe(column)}</b>
      {#each column as card, depth (`${depth} ${card}`)}
        <span class={{ seen: card }}><Card {card} /></span>
      {/each}
    </button>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-auto-rows: calc(var(--card-width) * var(--tall));
    grid-template-columns: repeat(var(--across), auto);
    gap: 0 calc(var(--card-width) / var(--across));
    align-items: start;
    justify-content: center;
    padding-top: 4px;
  }
  button {
    display: grid;
    width: var(--card-width);
    border-radius: 6px;
  }
  span {
    border-radius: 12% / 9%;
    animation: turn 0.2s;
  }
  span:not(:last-child) {
    height: calc(var(--card-width) * 0.19);
  }
  span.seen:not(:last-child) {
    height: calc(var(--card-width) * 1.17);
    filter: brightness(0.75);
    transform: scale(0.88);
    transform-origin: top;
  }
  span:last-child {
    position: relative;
  }
  [aria-pressed='true'] span:last-child {
    --card: var(--card-picked);
    box-shadow: 0 0 0 3px var(--gold);
    transform: translateY(6px);
  }
  .empty {
    aspect-ratio: 100 / 136;
    border: 2px dashed var(--line);
  }
  .empty.open {
    border-color: var(--gold);
  }
  @keyframes turn {
    from {
      transform: scaleX(0.2);
    }
  }
</style>
