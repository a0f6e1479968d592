<script lang="ts">
  import { dateAndTime, listed } from '../../app/format';
  import { tagOf } from '../../app/namesakes';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import { order, questions, type Known } from './orders';

  const KINDS = {
    name: 'A player’s name',
    title: 'A table’s title',
    message: 'A message',
    club: 'A club’s name',
    member: 'A name on a club’s roster',
    result: 'A result on a list',
    rating: 'A rating',
  };

  interface Props {
    report: Schemas['Report'];
    people: Record<string, Known>;
    refresh: () => Promise<void>;
    open: (id: string) => void;
  }
  let { report, people, refresh, open }: Props = $props();
  const { sure, ban, closeTable } = questions();
  const { id, kind, code, lines } = $derived(report);
  const author = $derived(people[report.author_id ?? '']);
  const reporter = $derived(people[report.reporter_id ?? '']);
  const table = $derived(['name', 'title', 'message'].includes(kind) ? code : null);
  const onAList = $derived(kind === 'result' || kind === 'rating');
  const title = $derived(lines.find((line) => line.kind === 'title')?.text);
  const seated = $derived(lines.filter((line) => line.kind === 'seat').map(({ name }) => name));
  const said = $derived(lines.filter((line) => ['message', 'reported'].includes(line.kind)));

  const dismiss = once(() => order('Dismissed.', 'DELETE', `/reports/${id}`).then(refresh));

  async function erase() {
    const gone = onAList ? 'It leaves the lists for good.' : 'It goes for everyone.';
    const cost = kind === 'name' ? 'They get a made-up name instead.' : gone;
    if (await sure({ title: 'Erase it?', cost, confirm: 'Erase it' })) {
      await order('Erased.', 'POST', `/reports/${id}/erase`).then(refresh);
    }
  }
</script>

<article class="panel stack">
  <p class="soft small">
    {KINDS[kind]}, reported by <bdi>{reporter?.name ?? 'a former player'}</bdi> · {dateAndTime(
      report.at,
    )}
  </p>
  <blockquote><bdi>{report.text}</bdi></blockquote>
  {#if author}
    <button class="button compact" onclick={() => open(author.id)}>
      <span class="clipped">By <bdi>{author.name}</bdi></span>
      <small class="soft">{tagOf(author.id)}{author.banned ? ' · banned' : ''}</small>
    </button>
  {/if}
  {#if code && !onAList}
    <div class="small context">
      <p class="soft">
        {table ? 'Table' : 'Club'}
        {code}{title ? `, “${title}”` : ''}{seated.length ? `, with ${listed(seated)}` : ''}
      </p>
      {#each said as line, index (index)}
        <p class={{ bad: line.kind === 'reported' }}>
          <bdi><strong>{line.name}</strong></bdi> <bdi>{line.text}</bdi>
        </p>
      {/each}
    </div>
  {/if}
  <div class="row wrap">
    <button class="button compact" onclick={erase}>Erase…</button>
    {#if author && !author.banned}
      <button class="button compact" onclick={() => ban(() => author).then(refresh)}> Ban… </button>
    {/if}
    {#if table}
      <button class="button compact" onclick={() => closeTable(table)}>Close the table…</button>
    {/if}
    <button class="button compact primary" onclick={dismiss}>Dismiss</button>
  </div>
</article>

<style>
  article {
    overflow-wrap: anywhere;
  }
  article > button {
    justify-self: start;
    max-width: 100%;
  }
  small {
    flex: none;
  }
  blockquote {
    margin: 0;
    font: 600 1.3rem var(--display);
  }
  .context {
    padding-left: 0.7rem;
    border-left: 3px solid var(--line);
  }
</style>
