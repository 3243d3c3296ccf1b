// Spanish, model-translated.
import type { Topic } from '../../strings.js';

export const deals: Topic<'deals'> = {
  confirmTitle: '¿Abandonar la partida?',
  confirmText: 'Contará como derrota y cortará tu racha.',
  keepPlaying: 'Seguir jugando',
  giveUp: 'Sí, repartir de nuevo',
  variant: 'Variante',
  spider: 'Spider',
  traditional: 'Tradicional',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Fuego fatuo',
  randomDeal: 'Partida al azar',
  dailyDeal: 'Partida del día',
  hostDeal: 'Partida de esta página',
  typedDeal: 'Número de partida o palabra',
  badSeed: 'Escribe un número o una palabra de 1000 caracteres como máximo.',
  dailyStreak: { one: 'Racha diaria: {n} día', other: 'Racha diaria: {n} días' },
  dayWon: '{day}, ganada',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  shareWon: 'He ganado al {game} en {moves} jugadas y {time}.',
  sharePlaying: 'Estoy jugando al {game}. Jugadas hasta ahora: {moves}.',
  shareLost: 'Me he quedado sin jugadas en el {game}.',
  copied: 'Copiado al portapapeles.',
  copyThis: 'Copia esto: {text}',
};
