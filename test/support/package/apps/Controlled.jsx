import 'spider-solitaire-element';
import { useEffect, useState, useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** Passes the element whatever the test gives to `setProps`, and shows the moves that it hears of. */
export default function Controlled() {
  const [props, setProps] = useState({
    seed: 1,
    suits: 2,
    theme: 'dark',
    sound: false,
    winnable: true,
    strings: { title: 'Patience' },
  });
  const [heard, setHeard] = useState([]);
  useEffect(() => {
    window.setProps = (change) => setProps((old) => ({ ...old, ...change }));
  }, []);
  // While it hydrates, React sets no listener and no object on a custom element. Otherwise they are there at once.
  const hydrating = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const { strings, ...attributes } = props;
  const live = { strings, 'onspider-move': ({ detail }) => setHeard([...heard, detail.action.from]) };
  return (
    <>
      <spider-solitaire {...attributes} {...(!hydrating && live)}>
        <output slot="score">{heard.join()}</output>
      </spider-solitaire>
      <pre>{JSON.stringify(props)}</pre>
    </>
  );
}
