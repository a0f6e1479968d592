<!-- Tells a person who is elsewhere that their table is dealing, or of a challenge. `Toast` shows it. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { callAfter, inWords, type Call } from './calls';
  import { play } from '../../app/browser/sounds';
  import { MissedCalls, type Listed } from './missedCalls';
  import { followNews } from '../../app/live/news';
  import { route } from '../../app/router.svelte';
  import { toasts } from '../../app/toasts.svelte';
  import { gameCalled } from '../../games';

  // A screen that is already on its way to the table gets there first.
  const DELAY_MS = 700;

  let call = $state.raw<Call>();
  const missed = new MissedCalls();

  $effect(() =>
    followNews({
      heard(news) {
        call = callAfter(call, news);
        if (news.type !== 'home') missed.note(news);
      },
      async connected() {
        const standing = call;
        // If this fails, the socket is failing too, and the next connection asks again.
        const tables = await request<Listed[]>('GET', '/me/tables').catch(() => {});
        if (!tables) return;
        const afterGap = missed.callAfter(standing, tables);
        // News that has come meanwhile may be newer than the list.
        if (call === standing) call = afterGap;
      },
    }),
  );

  $effect(() => {
    if (!call) return;
    const [, screen, code] = route.path.split('/');
    const there = call.code ? screen === 't' && code?.toUpperCase() === call.code : !screen;
    if (there || screen === 'tv') return void (call = undefined);
    const message = inWords(call, gameCalled(call.game)!.title);
    const href = urlOf(call.code ? `/t/${call.code}` : '/');
    const timer = setTimeout(() => {
      toasts.call = { message, href, dismiss: () => (call = undefined) };
      play('turn');
    }, DELAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!call) toasts.call = undefined;
  });
</script>
