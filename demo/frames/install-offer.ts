import type { SpiderSolitaire } from '../../src/index.js';
import { languageOf } from '../parts/page.js';

const TOLD = 'spider-solitaire-install-offer';

/** The offer, the way to take it where the browser gives no button, and the two buttons. They are model-translated. */
const WORDS: Record<string, [offer: string, how: string, install: string, close: string]> = {
  en: [
    'Keep this game as an app, and play offline.',
    'In your browser’s menu or under Share, choose Install or Add to Home Screen.',
    'Install',
    'Close',
  ],
  de: [
    'Behalte das Spiel als App und spiele offline.',
    'Wähle im Browsermenü oder unter „Teilen“ „Installieren“ oder „Zum Home-Bildschirm“.',
    'Installieren',
    'Schließen',
  ],
  es: [
    'Guarda el juego como app y juega sin conexión.',
    'En el menú del navegador o en Compartir, elige Instalar o Añadir a pantalla de inicio.',
    'Instalar',
    'Cerrar',
  ],
  fr: [
    'Gardez ce jeu comme une appli et jouez hors ligne.',
    'Dans le menu du navigateur ou sous Partager, choisissez Installer ou Sur l’écran d’accueil.',
    'Installer',
    'Fermer',
  ],
  pt: [
    'Guarde o jogo como app e jogue offline.',
    'No menu do navegador ou em Compartilhar, escolha Instalar ou Adicionar à Tela de Início.',
    'Instalar',
    'Fechar',
  ],
  ja: [
    'アプリにするとオフラインでも遊べます。',
    'ブラウザのメニューか「共有」から、「インストール」または「ホーム画面に追加」を選んでください。',
    'インストール',
    '閉じる',
  ],
  zh: ['把游戏保存为应用，离线也能玩。', '在浏览器菜单或“共享”中选择“安装”或“添加到主屏幕”。', '安装', '关闭'],
};

type InstallEvent = Event & { prompt(): Promise<unknown> };

/** Firefox installs pages only on Android. */
const canInstall = (): boolean =>
  !matchMedia('(display-mode: standalone)').matches && !/^(?!.*Android).*Firefox\//.test(navigator.userAgent);

/** Says whether this is the first time, as far as storage can tell. */
function noteTold(): boolean {
  try {
    if (localStorage.getItem(TOLD)) return false;
    localStorage.setItem(TOLD, '1');
    return true;
  } catch {
    return false;
  }
}

function showOffer(language: string, installEvent: Promise<InstallEvent>): void {
  const [offer, how, install, close] = WORDS[language];
  const make = (tag: string, properties: object): HTMLElement => Object.assign(document.createElement(tag), properties);
  const text = make('p', { textContent: `${offer} ${how}` });
  const bar = make('aside', { lang: language, ariaLabel: install });
  bar.append(text, make('button', { textContent: '×', ariaLabel: close, onclick: () => bar.remove() }));
  document.querySelector('main')?.prepend(bar);
  void installEvent.then((event) => {
    text.textContent = offer;
    text.after(
      make('button', {
        textContent: install,
        className: 'main',
        onclick: () => event.prompt().finally(() => bar.remove()),
      }),
    );
  });
}

/** Tells a player who has played here before, once, how to keep the game. It stands above the cards, and covers none. */
export function offerToInstall(game: SpiderSolitaire): void {
  const installEvent = new Promise<InstallEvent>((resolve) => {
    addEventListener('beforeinstallprompt', (event) => resolve(event as InstallEvent));
  });
  const onFirstGame = (): void => {
    const isReturning = game.stats.played > 0 || !!game.state?.moves;
    if (isReturning && canInstall() && noteTold()) showOffer(languageOf(game.lang) ?? 'en', installEvent);
  };
  game.addEventListener('spider-start', onFirstGame, { once: true });
}
