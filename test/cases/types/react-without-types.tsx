import 'spider-solitaire-element';

// @ts-expect-error The JSX types are opt-in.
<spider-solitaire />;
