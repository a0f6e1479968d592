<script lang="ts">
  import { TITLE_CHARACTERS } from '../../app/limits';
  import { changeClub, type ClubProps } from '../membership';
  import Rename from './Rename.svelte';

  let props: ClubProps = $props();
</script>

<Rename
  label="The club’s name"
  placeholder="The Okafors"
  saved={props.club.name}
  characters={TITLE_CHARACTERS}
  save={(name) => changeClub(props, 'PATCH', '', { name })}
/>
