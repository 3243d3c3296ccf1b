// German, model-translated.
import type { Topic } from '../../strings.js';

export const guide: Topic<'guide'> = {
  theme: 'Design',
  felt: 'Filz',
  light: 'Hell',
  dark: 'Dunkel',
  auto: 'Auto',
  cardBack: 'Rückseite',
  web: 'Netz',
  lattice: 'Gitter',
  waves: 'Wellen',
  rays: 'Strahlen',
  speed: 'Animation',
  normal: 'Normal',
  fast: 'Schnell',
  slow: 'Langsam',
  off: 'Aus',
  tap: 'Karte antippen',
  move: 'Bewegt sie',
  choose: 'Wählt sie',
  stockSide: 'Talon',
  left: 'Links',
  right: 'Rechts',
  sound: 'Ton',
  fourColours: 'Vierfarbiges Blatt',
  dimming: 'Blockierte Karten abdunkeln',
  hideTime: 'Uhr ausblenden',
  hideScore: 'Punkte ausblenden',
  winnableOnly: 'Nur lösbare Spiele',

  goalTip: 'Bilde Reihen in einer Farbe, vom König bis zum Ass. Tippe oder ziehe eine Karte.',
  mixedTip: 'Gemischte Farben lassen sich stapeln, aber nicht zusammen bewegen.',
  stockTip: 'Kein Zug mehr? Tippe auf den Talon für neue Karten.',

  rulesTitle: 'Regeln',
  rules:
    'Bilde Reihen in einer Farbe vom König bis zum Ass. Jede verlässt den Tisch. Räume alle ab, um zu gewinnen.\n' +
    'Eine Karte passt auf jede nächsthöhere Karte oder in eine leere Spalte.\n' +
    'Mehrere Karten lassen sich nur als absteigende Folge in einer Farbe bewegen.\n' +
    'Tippe auf den Talon, um jeder Spalte eine Karte zu geben. Keine Spalte darf leer sein.\n' +
    'Ziehe eine Karte oder tippe sie an. Zeige auf eine volle Spalte oder halte sie gedrückt, um sie aufzufächern.',
  scoring:
    'Du beginnst mit 500. Ein Zug oder das Geben kostet 1, eine Reihe bringt 100. Zurücknehmen kostet nichts.\n' +
    'Ein Sieg bringt 1.000 und einen Zeitbonus von 1.000, der alle drei Sekunden um 1 sinkt.',
  keysTitle: 'Tasten',
  keys:
    'Pfeiltasten: Spalte und Karte wechseln\n' +
    'Eingabe: aufnehmen, ablegen\n' +
    'Esc: abbrechen\n' +
    'Leertaste, D: geben\n' +
    'H: Tipp, noch einmal für den nächsten\n' +
    'U, Strg+Z: zurücknehmen\n' +
    'Strg+Y, Strg+Umschalt+Z: wiederholen\n' +
    '?: Hilfe',
  habitsTitle: 'Gute Gewohnheiten',
  habits:
    'Decke zuerst verdeckte Karten auf.\n' +
    'Halte eine Spalte frei: Dort kannst du sortieren.\n' +
    'Lege eine Karte möglichst auf ihre eigene Farbe.\n' +
    'Nimm einen schlechten Zug zurück, bevor er verbaut ist.',
  mistakesTitle: 'Typische Fehler',
  mistakes:
    'Lange gemischte Folgen bauen, die sich nicht bewegen lassen.\n' +
    'Eine Lücke an eine Karte verschwenden, die dort festsitzt.\n' +
    'Zu früh geben, oder nur um aus der Klemme zu kommen.\n' +
    'Einer Farbe nachjagen, während der Rest sich staut.',
};
