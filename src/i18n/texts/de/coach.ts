// German, model-translated.
import type { Topic } from '../../strings.js';

export const coach: Topic<'coach'> = {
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

  review: 'Analyse',
};
