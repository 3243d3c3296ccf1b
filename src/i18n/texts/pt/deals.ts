// Portuguese as written in Brazil, model-translated.
import type { Topic } from '../../strings.js';

export const deals: Topic<'deals'> = {
  confirmTitle: 'Desistir deste jogo?',
  confirmText: 'Ele contará como derrota e encerrará sua série de vitórias.',
  keepPlaying: 'Continuar jogando',
  giveUp: 'Sim, dar as cartas',
  variant: 'Variante',
  spider: 'Spider',
  traditional: 'Tradicional',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Fogo-fátuo',
  randomDeal: 'Jogo aleatório',
  dailyDeal: 'Jogo do dia',
  hostDeal: 'Jogo desta página',
  typedDeal: 'Número do jogo ou palavra',
  badSeed: 'Digite um número ou uma palavra de até 1.000 caracteres.',
  dailyStreak: 'Dias seguidos: {n}',
  dayWon: '{day}, vitória',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  shareWon: 'Venci {game} em {moves} jogadas e {time}.',
  sharePlaying: 'Estou jogando {game}. Jogadas até agora: {moves}.',
  shareLost: 'Fiquei sem jogadas em {game}.',
  copied: 'Copiado para a área de transferência.',
  copyThis: 'Copie isto: {text}',
};
