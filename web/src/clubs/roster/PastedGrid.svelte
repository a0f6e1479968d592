<!-- Each pasted row: its tick, the name that it gives, and its cells. -->
<script lang="ts">
  import { NAME_CHARACTERS, roomFor } from '../../app/limits';
  import { DOUBTS, type Row } from './pastedRows';

  interface Props {
    rows: Row[];
    columns: { at: number; label: string }[];
    names: string[];
    ticked: boolean[];
    ontick: (at: number, ticked: boolean) => void;
  }
  let { rows, columns, names = $bindable(), ticked, ontick }: Props = $props();
</script>

<div>
  <table aria-label="Pasted rows">
    <tbody>
      {#each rows as row, at (at)}
        <tr class={{ out: !ticked[at] }}>
          <td class="tick">
            <label>
              <input
                type="checkbox"
                aria-label="Add {row.name}"
                bind:checked={() => ticked[at]!, (checked) => ontick(at, checked)}
              />
            </label>
          </td>
          <td class="name">
            <input
              aria-label="Name {at + 1}"
              dir="auto"
              autocomplete="off"
              maxlength={roomFor(NAME_CHARACTERS)}
              bind:value={names[at]}
            />
            {#if row.doubt}<small>{DOUBTS[row.doubt]}</small>{/if}
          </td>
          {#each columns as column (column.at)}
            <td class={['cell small', { chosen: row.columns.includes(column.at) }]}>
              <bdi>{row.cells[column.at]}</bdi>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
    contain: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  td {
    padding: 0.2rem 0.4rem;
    border-top: 1px solid var(--line);
  }
  .tick {
    width: 44px;
    padding: 0.2rem 0;
    vertical-align: top;
  }
  label {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    cursor: pointer;
  }
  [type='checkbox'] {
    width: 22px;
    height: 22px;
    accent-color: var(--accent);
  }
  .name {
    padding-left: 0;
  }
  .name input {
    width: 100%;
    min-width: 10.5rem;
  }
  .out .name input {
    border-style: dashed;
    color: var(--soft);
  }
  small {
    display: block;
    padding-left: 0.75rem;
    color: var(--bad);
  }
  .cell {
    max-width: 8rem;
    overflow: hidden;
    color: var(--soft);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chosen {
    background: var(--raised);
    color: var(--ink);
  }
</style>
