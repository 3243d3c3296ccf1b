// German, model-translated.
import type { Topic } from '../../strings.js';

export const storage: Topic<'storage'> = {
  cannotSave: 'Dieser Browser kann dein Spiel nicht speichern. Du kannst trotzdem weiterspielen.',
  damaged: 'Gespeicherte Daten waren beschädigt und lassen sich nicht laden. Sie wurden beiseitegelegt.',
  newer:
    'Gespeicherte Daten stammen aus einer neueren Version. Sie bleiben unverändert, daher wird dieses Spiel vielleicht nicht gespeichert.',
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
  unreadable: 'Die Datei ist nicht lesbar.',

  crowded:
    'Deine Statistik belegt viel vom Speicher dieser Website. Exportiere sie und setze sie dann zurück, um Platz zu schaffen.',
  caughtUp: 'Dein Spielstand aus einem anderen Tab wurde übernommen.',
  importedForNow: {
    one: '{n} Spiel hinzugefügt, bis diese Seite geschlossen wird.',
    other: '{n} Spiele hinzugefügt, bis diese Seite geschlossen wird.',
  },
  tooLarge: 'Die Datei ist zu groß: höchstens 30 MB und 100.000 Spiele.',
  tooDeep: 'Die Datei ist tiefer als 8 Ebenen verschachtelt.',
  noRoom: 'Der Speicher dieses Browsers ist voll oder abgeschaltet.',
};
