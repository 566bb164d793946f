export async function getServerSideProps({ query }) {
  if (query.n) return { redirect: { destination: query.n, permanent: false } }; // expect: CWE-601
  return { props: { bio: query.bio, t: 'x' } };
}
export default function Old({ bio, t }) {
  return <><i dangerouslySetInnerHTML={{ __html: t }} />
  <div dangerouslySetInnerHTML={{ __html: bio }} /></>; // expect: CWE-79
}
