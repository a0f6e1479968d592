<!-- The timers that every game shares, for its rules page. -->
<script lang="ts"></script>

<h2>When someone is slow, or away</h2>
<p>
  Take your time: while you are connected, nothing is decided for you without a countdown on your
  screen that says what will happen.
</p>
<ul>
  <li>
    <strong>Still looking?</strong> When someone else has voted or is ready, and has waited 40 seconds
    for you, you get 20 more. Press “Still looking”, or touch the cards, and the wait starts again.
  </li>
  <li>
    <strong>A last countdown.</strong> After three minutes of waiting for you, anyone else may give you
    a last 60 seconds. Only making your move stops it.
  </li>
  <li>
    <strong>Away.</strong> If a countdown runs out, or two of your turn clocks in a row, or you lose your
    connection for 30 seconds, the table goes on without you. Touch anything, and you are back.
  </li>
  <li>
    <strong>Paused.</strong> A game waits while nobody is there. Against bots, it pauses as soon as you
    leave the page.
  </li>
</ul>
<h2>What counts</h2>
<ul>
  <li>A game between two or more people is rated, unless the waiting room says why not.</li>
  <li>
    <strong>You rank last only by your own choice, or after five minutes away.</strong> Leaving is such
    a choice. So is ending the game as its host, removing a player or allowing hints.
  </li>
  <li>
    In a rated race, the others play on without you. In a game of turns, they may let a bot play
    after those five minutes, and you rank last unless you come back before the end.
  </li>
  <li>A rematch seats only those who are still there. You can step out before it is dealt.</li>
</ul>
<p>
  A game played over days has none of these timers. It waits fourteen days for each player. After
  that the others can end it or let a bot play the seat, and only the absent player ranks last.
</p>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    padding-left: 1.2rem;
  }
</style>
