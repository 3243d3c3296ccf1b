// German, model-translated.
import type { Topic } from '../../strings.js';

export const deals: Topic<'deals'> = {
  confirmTitle: 'Spiel aufgeben?',
  confirmText: 'Es zählt als verloren und beendet deine Siegesserie.',
  keepPlaying: 'Weiterspielen',
  giveUp: 'Ja, neu geben',
  variant: 'Variante',
  spider: 'Spider',
  traditional: 'Traditionell',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Irrlicht',
  randomDeal: 'Zufälliges Spiel',
  dailyDeal: 'Spiel des Tages',
  hostDeal: 'Spiel dieser Seite',
  typedDeal: 'Spielnummer oder Wort',
  badSeed: 'Gib eine Zahl oder ein Wort mit höchstens 1.000 Zeichen ein.',
  dailyStreak: { one: 'Tagesserie: {n} Tag', other: 'Tagesserie: {n} Tage' },
  dayWon: '{day}, gewonnen',
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
  shareWon: 'Ich habe {game} mit {moves} Zügen in {time} gewonnen.',
  sharePlaying: 'Ich spiele {game}. Züge bisher: {moves}.',
  shareLost: 'Bei {game} sind mir die Züge ausgegangen.',
  copied: 'In die Zwischenablage kopiert.',
  copyThis: 'Zum Kopieren: {text}',
};
