<script lang="ts">
  import { request } from '../../app/api';
  import { CLUB_CODE_PREFIX } from '../../app/limits';
  import type { Refusal } from '../../app/refusals/refusal';
  import { go, route } from '../../app/router.svelte';

  let typed = $state('');
  let problem = $state('');

  async function join(event: SubmitEvent) {
    event.preventDefault();
    // A whole link works too.
    const code = typed.replace(/^.*\/(t|tv|c)\/|[?#].*$/g, '').replace(/[^a-z0-9]/gi, '');
    if (!code) return (problem = 'Type the code that the host sees: six letters and digits.');
    try {
      const ofAClub = code.toUpperCase().startsWith(CLUB_CODE_PREFIX);
      const [screen, kind] = ofAClub ? ['c', 'classes'] : ['t', 'tables'];
      const found = await request<{ code: string }>('GET', `/${kind}/${code}`);
      // A double tap gets two answers, and only the first finds this screen still open.
      if (route.path === '/') go(`/${screen}/${found.code}`);
    } catch (error) {
      const refusal = error as Refusal;
      if (refusal.code !== 'club_closed') problem = refusal.message;
      else if (route.path === '/') go(`/c/${code.toUpperCase()}`);
    }
  }
</script>

<form class="row wrap" onsubmit={join}>
  <label for="code">Join by code</label>
  <div class="row entry">
    <input
      id="code"
      class="grow"
      placeholder="Code"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      bind:value={typed}
      oninput={() => (problem = '')}
    />
    <button class="button compact">Join</button>
  </div>
  {#if problem}<p class="bad small" role="alert">{problem}</p>{/if}
</form>

<style>
  form {
    gap: 0.35rem;
    justify-self: center;
    width: min(30.5rem, 100%);
    padding: 0.25rem 0.25rem 0.25rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    font: 600 1.05rem/1.1 var(--display);
    margin-right: 0.2rem;
  }
  .entry {
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: inherit;
  }
  #code {
    width: 5rem;
    flex-basis: 5rem;
    padding: 0 0.5rem;
    border-radius: 10px;
    background: var(--paper);
  }
  p {
    width: 100%;
  }
  input:not(:placeholder-shown) {
    font-weight: 700;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
</style>
