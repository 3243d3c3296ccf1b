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
  unreadable: 'le fichier est trop gros ou illisible.',
};
