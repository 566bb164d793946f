import * as React from 'react';
const Q = React.createContext('');
export const useQ = () => React.useContext(Q);
export const Give = ({ children }) => <Q value={new URLSearchParams(location.search).get('q')}>{children}</Q>;
