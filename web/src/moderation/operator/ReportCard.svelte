<script lang="ts">
  import { phrase } from '../../app/languages/words';
  import { dateAndTime, listed } from '../../app/format';
  import { tagOf } from '../../app/namesakes';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import { inWords, order, plainOrder, questions, type Known } from './orders';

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

  const closed = $derived(report.closed_at !== null);
  const latest = $derived(report.done.at(-1)?.outcome);
  const dealtWith = $derived(latest && !['text_changed', 'reported_again'].includes(latest));
  /** The name under which they were reported, if they have another now. */
  const formerly = $derived(
    lines.find((line) => line.player_id === report.author_id && line.name)?.name,
  );

  const tell = (done: string, method: string, path = '') =>
    plainOrder(done, method, `/reports/${id}${path}`).then(refresh);
  const dismiss = once(() => tell('It is now among the closed reports.', 'DELETE'));
  const reopen = once(() => tell('Reopened.', 'POST', '/reopen'));

  async function erase(text?: string) {
    const gone = onAList ? 'It leaves the lists for good.' : 'It goes for everyone.';
    const cost = kind === 'name' ? 'They get a made-up name instead.' : gone;
    const question = text
      ? { title: 'It has changed', cost: `It now reads “${text}”. Erase that? ${cost}` }
      : { title: onAList ? 'Take it off the lists?' : 'Erase it?', cost };
    const confirm = onAList ? 'Take it off' : 'Erase it';
    if (!(await sure({ ...question, confirm, cancel: 'Leave it' }))) return;
    const done = await order('POST', `/reports/${id}/erase`, text ? { text } : undefined);
    await refresh();
    if (done?.outcome === 'text_changed' || done?.outcome === 'name_barred') await erase(done.text);
  }
</script>

<article class={['panel stack', { settled: dealtWith || closed }]}>
  <p class="soft small">
    {#if reporter}
      {KINDS[kind]}, reported by <bdi>{reporter.name}</bdi>
    {:else}
      {KINDS[kind]}, reported by a former player
    {/if}
    · {dateAndTime(report.at)}
  </p>
  <blockquote><bdi>{report.text}</bdi></blockquote>
  {#if author}
    <button class="button compact" onclick={() => open(author.id)}>
      <span class="clipped">
        By <bdi>{author.deleted ? (formerly ?? author.name) : author.name}</bdi>
      </span>
      <small class="soft">
        {tagOf(author.id)}{author.deleted ? ' · deleted' : ''}{author.banned ? ' · banned' : ''}
      </small>
    </button>
  {:else}
    <p class="soft small">Who typed it is not known.</p>
  {/if}
  {#if code && !onAList}
    <div class="small context">
      <p class="soft">
        {[
          table ? `Table ${code}` : `Club ${code}`,
          title && `“${title}”`,
          seated.length && `with ${listed(seated)}`,
        ]
          .filter(Boolean)
          .join(', ')}
      </p>
      {#each said as line, index (index)}
        <p class={{ bad: line.kind === 'reported' }}>
          <bdi><strong>{line.name}</strong></bdi> <bdi>{line.text}</bdi>
        </p>
      {/each}
    </div>
  {/if}
  {#if report.done.length}
    <ul class="small" aria-label="What was done">
      {#each report.done as done, index (index)}
        <li><strong>{inWords(done)}</strong> <span class="soft">{dateAndTime(done.at)}</span></li>
      {/each}
    </ul>
  {/if}
  <div class="row wrap">
    {#if closed}
      <button class="button compact" onclick={reopen}>Reopen</button>
    {:else}
      <button class="button compact" onclick={() => erase()}>
        {onAList ? 'Take off…' : 'Erase…'}
      </button>
      {#if author && !author.banned}
        <button class="button compact" onclick={() => ban(() => author).then(refresh)}>Ban…</button>
      {/if}
      {#if table}
        <button class="button compact" onclick={() => closeTable(table).then(refresh)}>
          Close the table…
        </button>
      {/if}
      <button class="button compact primary" onclick={dismiss}>
        {dealtWith ? phrase('Done', 'a report is dealt with') : 'Dismiss'}
      </button>
    {/if}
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
  .settled blockquote {
    color: var(--soft);
    font-size: 1rem;
  }
  ul {
    padding-left: 0.7rem;
    border-left: 3px solid var(--good);
  }
  .context {
    padding-left: 0.7rem;
    border-left: 3px solid var(--line);
  }
</style>
