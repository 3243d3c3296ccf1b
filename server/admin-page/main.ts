import { html, render } from 'lit';

render(html`<h1>Leaderboard admin</h1>`, document.body);
