// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import type { Topic } from '../../strings.js';

export const storage: Topic<'storage'> = {
  cannotSave: 'Ce navigateur ne peut pas enregistrer votre partie, mais vous pouvez continuer.',
  damaged: 'Des données enregistrées sont abîmées et ne peuvent pas être reprises. Elles ont été mises de côté.',
  newer:
    'Des données enregistrées viennent d’une version plus récente. Elles restent intactes, et cette partie risque de ne pas être enregistrée.',
  export: 'Exporter',
  import: 'Importer',
  reset: 'Effacer',
  confirmReset: 'Effacer définitivement vos statistiques, votre calendrier et votre classement local ?',
  imported: { one: '{n} partie ajoutée.', other: '{n} parties ajoutées.' },
  notImported: 'Rien n’a été importé : {why}',
  notJson: 'le fichier n’est pas du JSON, ou il est tronqué.',
  notStatistics: 'le fichier ne contient pas de statistiques de Spider.',
  newerFile: 'le fichier vient d’une version plus récente.',
  badEntry: 'le champ « {field} » de la partie {n} est incorrect.',
  unreadable: 'le fichier est illisible.',

  crowded:
    'Vos statistiques occupent une grande partie du stockage de ce site. Exportez-les, puis réinitialisez-les pour faire de la place.',
  caughtUp: 'Votre progression dans un autre onglet a été reprise.',
  importedForNow: {
    one: '{n} partie ajoutée, jusqu’à la fermeture de cette page.',
    other: '{n} parties ajoutées, jusqu’à la fermeture de cette page.',
  },
  tooLarge: 'le fichier est trop gros : la limite est de 30 Mo et 100 000 parties.',
  tooDeep: 'le fichier a plus de 8 niveaux d’imbrication.',
  noRoom: 'le stockage de ce navigateur est plein ou désactivé.',
};
