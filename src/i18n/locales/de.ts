// German, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';

const table: Strings = {
  title: 'Spider Solitär',

  newGame: 'Neues Spiel',
  menu: 'Menü',
  deals: 'Spiel wählen',
  restart: 'Neu starten',
  undo: 'Zurück',
  redo: 'Vor',
  hint: 'Tipp',
  solver: 'Löser',
  stats: 'Statistik',
  share: 'Teilen',
  settings: 'Einstellungen',
  help: 'Hilfe',
  score: 'Punkte',
  moves: 'Züge',
  time: 'Zeit',
  suits: 'Farben',
  suitCount: { one: '{n} Farbe', other: '{n} Farben' },
  dealNumber: 'Spiel {seed}',
  customDeal: 'Eigene Auslage',
  winCount: { one: '{n} Sieg', other: '{n} Siege' },
  best: 'Rekord {n}',
  assisted: 'Mit Löser',
  close: 'Schließen',
  cancel: 'Abbrechen',

  card: '{suit} {rank}',
  ace: 'Ass',
  jack: 'Bube',
  queen: 'Dame',
  king: 'König',
  spades: 'Pik',
  hearts: 'Herz',
  diamonds: 'Karo',
  clubs: 'Kreuz',
  sequence: '{first} bis {last}',
  blocked: '{card}, blockiert',
  column: 'Spalte {column}, {down} verdeckt, {up} offen',
  empty: 'Leer',
  stock: 'Karten geben, noch {n}-mal',
  runsDone: 'Fertige Reihen: {n} von {total}',
  started: 'Neues Spiel. {deal}.',
  resumed: 'Spiel fortgesetzt. {deal}.',
  pickedUp: '{cards} aufgenommen. Wähle eine Spalte.',
  putBack: 'Zurückgelegt.',
  moved: '{cards} in Spalte {column} gelegt.',
  dealt: 'Gegeben: {cards}.',
  turned: '{cards} in Spalte {column} aufgedeckt.',
  lifted: 'Eine Reihe in {suit} ist fertig.',
  undone: 'Zurückgenommen: der Zug von Spalte {from} nach Spalte {to}.',
  undoneDeal: 'Zurückgenommen: das Geben.',

  'game-over': 'Dieses Spiel ist zu Ende.',
  'bad-action': 'Das ist kein Zug.',
  'face-down': 'Eine verdeckte Karte lässt sich nicht bewegen.',
  'not-a-sequence': 'Nur eine absteigende Folge in einer Farbe lässt sich zusammen bewegen.',
  'wrong-rank': 'Eine Karte passt nur auf die nächsthöhere.',
  'stock-empty': 'Der Talon ist leer.',
  'empty-column': 'Fülle vor dem Geben die leeren Spalten.',
  noTarget: 'Das passt nirgends.',
  lost: 'Es ist kein Zug mehr möglich.',
  cannotSave: 'Dieser Browser kann dein Spiel nicht speichern. Du kannst trotzdem weiterspielen.',
  damaged: 'Gespeicherte Daten waren beschädigt und lassen sich nicht laden. Sie wurden beiseitegelegt.',
  newer:
    'Gespeicherte Daten stammen aus einer neueren Version. Sie bleiben unverändert, daher wird dieses Spiel vielleicht nicht gespeichert.',

  hintMove: '{cards} von Spalte {from} nach {column}: {why}',
  'complete-run': 'Das vollendet eine Reihe.',
  'turn-card': 'Das deckt eine Karte auf.',
  'make-space': 'Das leert eine Spalte.',
  'same-suit': 'Das verbindet Karten einer Farbe.',
  build: 'Das baut eine Folge auf.',
  prepare: 'Das bereitet einen besseren Zug vor.',
  'fill-space': 'Das füllt eine Lücke, damit du geben kannst.',
  deal: 'Gib neue Karten.',
  noHint: 'Es gibt keinen nützlichen Zug mehr.',

  solverNote:
    'Der Löser sieht alle Karten. Sobald er antwortet, zählt dieses Spiel nicht mehr für Siege, Rekorde und die Bestenliste.',
  ask: 'Kann ich noch gewinnen?',
  rewind: 'Bring mich zurück',
  show: 'Zeig es mir',
  finish: 'Zu Ende spielen',
  searching: 'Lösung wird gesucht…',
  winnable: 'Ja, du kannst noch gewinnen.',
  unwinnable: 'Nein, von hier aus ist kein Sieg möglich.',
  unknown: 'Der Löser konnte es nicht entscheiden.',
  rewound: {
    one: '{n} Zug zurück: Von hier aus lässt sich das Spiel gewinnen.',
    other: '{n} Züge zurück: Von hier aus lässt sich das Spiel gewinnen.',
  },
  hopeless: 'Dieses Spiel ist auch von Anfang an nicht lösbar.',
  showing: {
    one: 'Noch {n} Zug. Du kannst jederzeit übernehmen.',
    other: 'Noch {n} Züge. Du kannst jederzeit übernehmen.',
  },
  pause: 'Pause',
  play: 'Spielen',
  step: 'Schritt',
  pace: 'Tempo {n}×',
  allVisible: 'Keine Karte ist mehr verdeckt.',
  noFinish: 'Von hier aus wurde keine Lösung gefunden.',
  findingDeal: 'Lösbares Spiel wird gesucht…',
  unproven: 'Die Zeit hat für die Prüfung nicht gereicht. Dieses Spiel ist vielleicht nicht lösbar.',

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

  won: 'Gewonnen!',
  assistedWin: 'Der Löser hat geholfen, daher zählt dieser Sieg nicht.',
  startPoints: 'Start',
  runs: 'Reihen',
  winPoints: 'Sieg',
  speedBonus: 'Zeitbonus',
  newBest: 'Neuer Rekord!',
  leaderboard: 'Bestenliste',
  place: 'Platz {n} in der Bestenliste.',
  name: 'Name',
  you: 'Du',
  namePrompt: 'Dein Name für die Bestenliste',
  badName: 'Ein Name hat 1 bis 24 Zeichen.',
  send: 'Senden',
  decline: 'Nein danke',
  sending: 'Wird gesendet…',
  sendLater: 'Die Bestenliste antwortet nicht. Dein Sieg bleibt gespeichert und wird später gesendet.',
  sendRefused: 'Die Bestenliste hat diesen Sieg abgelehnt: {error}',
  thisDeal: 'Dieses Spiel',
  allDeals: 'Alle Spiele',
  loading: 'Wird geladen…',
  noWins: 'Noch keine Siege.',
  boardDown: 'Die gemeinsame Bestenliste antwortet nicht. Das sind deine eigenen Siege.',

  all: 'Alle',
  played: 'Gespielt',
  wins: 'Siege',
  winRate: 'Quote',
  bestScore: 'Rekord',
  bestTime: 'Bestzeit',
  streak: 'Serie',
  bestStreak: 'Beste Serie',
  recent: 'Letzte Spiele: {won} von {n} gewonnen',
  export: 'Exportieren',
  import: 'Importieren',
  reset: 'Zurücksetzen',
  confirmReset: 'Statistik, Tageskalender und lokale Bestenliste endgültig löschen?',
  imported: { one: '{n} Spiel hinzugefügt.', other: '{n} Spiele hinzugefügt.' },
  notImported: 'Es wurde nichts importiert: {why}',
  notJson: 'Die Datei ist kein JSON oder unvollständig.',
  notStatistics: 'Die Datei enthält keine Spider-Statistik.',
  newerFile: 'Die Datei stammt aus einer neueren Version.',
  badEntry: 'Bei Spiel {n} ist „{field}“ ungültig.',
  unreadable: 'Die Datei ist zu groß oder nicht lesbar.',

  theme: 'Design',
  felt: 'Filz',
  light: 'Hell',
  dark: 'Dunkel',
  auto: 'Auto',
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
  winnableOnly: 'Nur lösbare Spiele',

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

addLocale('de', table);

export default table;
