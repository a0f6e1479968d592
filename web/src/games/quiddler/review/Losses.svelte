<!-- All that was given up in the game, by kind, to show what is most worth working on. -->
<script lang="ts">
  import { inTenths, lossInFigures, SKILLS, skillOf, type Verdict } from './judgement';

  let { verdicts }: { verdicts: Verdict[] } = $props();
  const sum = (losses: number[]) => losses.reduce((all, loss) => all + inTenths(loss), 0);
  const rows = $derived(
    Object.values(SKILLS)
      .map((skill) => ({
        skill,
        loss: sum(verdicts.filter((each) => skillOf(each) === skill).map((each) => each.loss)),
      }))
      .filter((row) => row.loss)
      .sort((a, b) => b.loss - a.loss),
  );
</script>

{#if rows.length}
  <table class="small figures">
    <caption>Where the points went</caption>
    <tbody>
      {#each rows as { skill, loss } (skill)}
        <tr>
          <th scope="row">{skill}</th>
          <td class="bar"><i style:width="{(100 * loss) / rows[0]!.loss}%"></i></td>
          <td>{lossInFigures(loss)}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2">In all</th>
        <td>{lossInFigures(sum(rows.map((row) => row.loss)))}</td>
      </tr>
    </tfoot>
  </table>
{/if}

<style>
  table {
    width: 100%;
    overflow-wrap: anywhere;
  }
  caption {
    font-weight: 600;
    font-size: 1rem;
    text-align: left;
  }
  th {
    font-weight: inherit;
    text-align: left;
  }
  td {
    text-align: right;
    white-space: nowrap;
  }
  .bar {
    width: 40%;
  }
  i {
    display: block;
    min-width: 3px;
    height: 0.55rem;
    border-radius: 3px;
    background: var(--accent);
  }
  tfoot {
    font-weight: 600;
  }
</style>
