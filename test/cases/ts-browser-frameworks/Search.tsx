import { memo, useEffect, useMemo, useRef, useState } from 'react';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';

const Note = memo(({ text }) => <p dangerouslySetInnerHTML={{ __html: text }} />); // expect: CWE-79

export function Search() {
  const [query] = useSearchParams();
  const { yard } = useParams();
  const { search } = useLocation();
  const [term, setTerm] = useState('');
  const [help, setHelp] = useState('');
  const heading = useMemo(() => `<b>${yard}</b>`, [yard]);
  const box = useRef(null);

  useEffect(() => {
    setTerm(query.get('term'));
    setHelp('<i>Type a name</i>');
    box.current.innerHTML = yard; // expect: CWE-79
  }, [query]);

  return (
    <div ref={box}>
      <h1 dangerouslySetInnerHTML={{ __html: heading }} /> {/* expect: CWE-79 */}
      <p dangerouslySetInnerHTML={{ __html: term }} /> {/* expect: CWE-79 */}
      <p dangerouslySetInnerHTML={{ __html: help }} /> {/* clean: CWE-79 */}
      <p>{term}</p> {/* clean: CWE-79 */}
      <Note text={yard} />
      <a href={query.get('back')}>Back</a> {/* expect: CWE-79 */}
      <a href={`/yards/${yard}`}>Yard</a> {/* clean: CWE-79 */}
      <a href={search}>Again</a> {/* clean: CWE-79 */}
      <iframe srcDoc={yard} /> {/* expect: CWE-79 */}
    </div>
  );
}
