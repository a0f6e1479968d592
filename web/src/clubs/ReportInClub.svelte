<script lang="ts">
  import { namesOf } from '../moderation/report/reportable';
  import ReportButton from '../moderation/report/ReportButton.svelte';
  import { rosterOf, type Club } from './membership';

  let { club }: { club: Club } = $props();
  const path = $derived(`/classes/${club.code}/reports`);
  const ownName = $derived(
    club.name ? [{ what: 'The club’s name', text: club.name, path, body: {} }] : [],
  );
  const members = $derived(rosterOf(club).map(({ id, name }) => ({ player: id, name })));
</script>

<ReportButton items={[...ownName, ...namesOf(members, path)]} />
