import React from 'react';

class Banner extends React.Component {
  componentDidMount() {
    this.setState({ text: decodeURIComponent(location.hash.slice(1)), icon: '<svg></svg>' });
  }

  render() {
    return (
      <p>
        <i dangerouslySetInnerHTML={{ __html: this.state.icon }} /> {/* clean: CWE-79 */}
        <b dangerouslySetInnerHTML={{ __html: this.state.text }} /> {/* expect: CWE-79 */}
      </p>
    );
  }
}
