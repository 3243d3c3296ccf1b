import './page.js';
import './styles/page.css';
import './styles/list.css';
import './styles/dialogs.css';
