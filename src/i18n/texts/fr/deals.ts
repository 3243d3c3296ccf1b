// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import type { Topic } from '../../strings.js';

export const deals: Topic<'deals'> = {
  confirmTitle: 'Abandonner la partie ?',
  confirmText: 'Elle comptera comme une défaite et mettra fin à votre série.',
  keepPlaying: 'Continuer',
  giveUp: 'Oui, redistribuer',
  variant: 'Variante',
  spider: 'Spider',
  traditional: 'Traditionnel',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Feu follet',
  randomDeal: 'Donne au hasard',
  dailyDeal: 'Donne du jour',
  hostDeal: 'Donne de cette page',
  typedDeal: 'Numéro de donne ou mot',
  badSeed: 'Saisissez un nombre ou un mot de 1 000 caractères au plus.',
  dailyStreak: { one: 'Série quotidienne : {n} jour', other: 'Série quotidienne : {n} jours' },
  dayWon: '{day}, gagné',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  shareWon: 'J’ai gagné au {game} en {moves} coups et {time}.',
  sharePlaying: 'Je joue au {game}. Coups joués : {moves}.',
  shareLost: 'Je n’ai plus aucun coup à jouer au {game}.',
  copied: 'Copié dans le presse-papiers.',
  copyThis: 'À copier : {text}',
};
