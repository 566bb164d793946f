export default async function Search({ searchParams }) {
  const { term } = await searchParams;
  return (
    <main>
      <h1>{term}</h1> {/* clean: CWE-79 */}
      <p dangerouslySetInnerHTML={{ __html: term }} /> {/* expect: CWE-79 */}
    </main>
  );
}
