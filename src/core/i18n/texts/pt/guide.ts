// Portuguese as written in Brazil, model-translated.
import type { Topic } from '../../strings.js';

export const guide: Topic<'guide'> = {
  theme: 'Tema',
  felt: 'Feltro',
  light: 'Claro',
  dark: 'Escuro',
  auto: 'Auto',
  cardBack: 'Verso',
  web: 'Teia',
  lattice: 'Treliça',
  waves: 'Ondas',
  rays: 'Raios',
  speed: 'Animação',
  normal: 'Normal',
  fast: 'Rápida',
  slow: 'Lenta',
  off: 'Não',
  tap: 'Tocar em uma carta',
  move: 'Move',
  choose: 'Seleciona',
  stockSide: 'Monte',
  left: 'Esquerda',
  right: 'Direita',
  sound: 'Som',
  fourColours: 'Baralho de quatro cores',
  dimming: 'Escurecer cartas bloqueadas',
  hideTime: 'Ocultar o relógio',
  hideScore: 'Ocultar os pontos',
  winnableOnly: 'Só jogos com solução',

  goalTip: 'Monte sequências de um naipe, do rei ao ás. Toque ou arraste uma carta.',
  mixedTip: 'Naipes misturados se empilham, mas não se movem juntos.',
  stockTip: 'Sem jogadas? Toque no monte para dar mais cartas.',

  rulesTitle: 'Regras',
  rules:
    'Monte sequências do mesmo naipe, do rei ao ás. Cada uma sai da mesa. Retire todas para vencer.\n' +
    'Uma carta vai sobre qualquer outra de valor imediatamente acima, ou em uma coluna vazia.\n' +
    'Várias cartas só se movem juntas se forem do mesmo naipe, em ordem decrescente.\n' +
    'Toque no monte para dar uma carta a cada coluna. Nenhuma coluna pode estar vazia.\n' +
    'Arraste uma carta ou toque nela. Passe o cursor ou segure para abrir uma coluna apertada.',
  scoring:
    'Você começa com 500. Cada jogada ou distribuição custa 1, e cada sequência vale 100. Desfazer é grátis.\n' +
    'A vitória vale 1.000, mais um bônus de tempo de 1.000 que perde 1 a cada três segundos.',
  keysTitle: 'Teclas',
  keys:
    'Setas: percorrer colunas e cartas\n' +
    'Enter: pegar, soltar\n' +
    'Esc: cancelar\n' +
    'Espaço, D: distribuir\n' +
    'H: dica; de novo, a próxima\n' +
    'U, Ctrl+Z: desfazer\n' +
    'Ctrl+Y, Ctrl+Shift+Z: refazer\n' +
    '?: ajuda',
  habitsTitle: 'Bons hábitos',
  habits:
    'Vire primeiro as cartas ocultas.\n' +
    'Mantenha uma coluna vazia: é o seu espaço para organizar.\n' +
    'Coloque a carta sobre o próprio naipe sempre que puder.\n' +
    'Desfaça cedo, antes que uma jogada ruim fique enterrada.',
  mistakesTitle: 'Erros comuns',
  mistakes:
    'Montar longas sequências de naipes misturados, que não se movem.\n' +
    'Gastar um espaço com uma carta que não poderá sair dele.\n' +
    'Distribuir cedo demais, ou para fugir de um aperto.\n' +
    'Insistir em um naipe enquanto os outros travam.',
};
