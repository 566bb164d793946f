import { useQ } from './ctx';
import { marked } from 'marked';
import { useQuery } from '@tanstack/react-query';
import { useParams, useNavigate } from 'react-router';
const Html = ({ v }) => <p dangerouslySetInnerHTML={{ __html: v }} />; // expect: CWE-79
export const U = () => <Html v={marked.parse(useQ())} />;
export function V() { const { id } = useParams(); fetch(`/api/${id}`); fetch(id); new RegExp(id); return <a href={`/x/${id}`}>{id}</a>; }
