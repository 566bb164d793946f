<script>
  import { page } from '$app/stores';
  import { onMount } from 'svelte';

  $: note = $page.url.searchParams.get('note');
  let mark = $state('');
  const rule = '<hr>';
  onMount(() => {
    mark = new URLSearchParams(location.search).get('mark');
  });
</script>

<p>{note}</p> <!-- clean: CWE-79 -->
{@html note} <!-- expect: CWE-79 -->
{@html mark} <!-- expect: CWE-79 -->
{@html rule} <!-- clean: CWE-79 -->
{#each note.split(',') as part, index (part)}
  {@html `<i>${part}</i>`} <!-- expect: CWE-79 -->
{/each}
