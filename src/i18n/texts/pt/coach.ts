// Portuguese as written in Brazil, model-translated.
import type { Topic } from '../../strings.js';

export const coach: Topic<'coach'> = {
  hintMove: '{cards} da coluna {from} para a {column}: {why}',
  'complete-run': 'completa uma sequência.',
  'turn-card': 'vira uma carta.',
  'make-space': 'esvazia uma coluna.',
  'same-suit': 'junta cartas do mesmo naipe.',
  build: 'forma uma sequência.',
  prepare: 'prepara uma jogada melhor.',
  'fill-space': 'preenche um espaço, para você poder distribuir.',
  deal: 'Distribua uma nova fileira.',
  noHint: 'Não há mais jogadas úteis.',

  solverNote:
    'O solucionador vê todas as cartas. Assim que ele responde, o jogo passa a ser com ajuda e não conta para vitórias, recordes nem ranking.',
  ask: 'Ainda posso vencer?',
  rewind: 'Voltar atrás',
  show: 'Mostre como',
  finish: 'Concluir',
  searching: 'Procurando uma solução…',
  winnable: 'Sim, você ainda pode vencer.',
  unwinnable: 'Não, daqui não é possível vencer.',
  unknown: 'O solucionador não conseguiu determinar.',
  rewound: {
    one: 'Você voltou {n} jogada, até onde é possível vencer.',
    other: 'Você voltou {n} jogadas, até onde é possível vencer.',
  },
  hopeless: 'Este jogo não tem solução, nem desde o início.',
  showing: { one: 'Falta {n} jogada. Assuma quando quiser.', other: 'Faltam {n} jogadas. Assuma quando quiser.' },
  pause: 'Pausar',
  play: 'Jogar',
  step: 'Passo',
  pace: 'Velocidade {n}×',
  allVisible: 'Não há mais cartas ocultas.',
  noFinish: 'Não foi encontrado um final a partir daqui.',
  findingDeal: 'Procurando um jogo com solução…',
  unproven: 'Nenhum jogo foi verificado a tempo. Talvez este não tenha solução.',

  review: 'Análise',
};
