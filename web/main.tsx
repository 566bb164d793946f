import './app/base.css';
import { createRoot } from 'react-dom/client';
import logo from './app/logo.svg';

const container = document.getElementById('root');
if (container) createRoot(container).render(<img src={logo} alt="Proofline" width={48} height={48} />);
