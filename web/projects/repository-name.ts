/** The last part of a repository's address, as a default name for its project. */
export function repositoryName(address: string): string {
  const path = /^[a-z+]+:\/\/[^/]+\/([^?#]*)/i.exec(address.trim())?.[1] ?? '';
  return (path.split('/').findLast(Boolean) ?? '').replace(/\.git$/, '');
}
