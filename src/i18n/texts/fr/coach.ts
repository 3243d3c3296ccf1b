// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import type { Topic } from '../../strings.js';

export const coach: Topic<'coach'> = {
  hintMove: '{cards} de la colonne {from} vers la {column} : {why}',
  'complete-run': 'cela termine une suite.',
  'turn-card': 'cela retourne une carte.',
  'make-space': 'cela vide une colonne.',
  'same-suit': 'cela réunit des cartes d’une même couleur.',
  build: 'cela forme une séquence.',
  prepare: 'cela prépare un meilleur coup.',
  'fill-space': 'cela comble un vide, pour pouvoir distribuer.',
  deal: 'Distribuez une nouvelle rangée.',
  noHint: 'Il ne reste aucun coup utile.',

  solverNote:
    'Le solveur voit toutes les cartes. Dès qu’il répond, la partie est assistée et ne compte ni pour les victoires, ni pour les records, ni pour le classement.',
  ask: 'Puis-je encore gagner ?',
  rewind: 'Revenir en arrière',
  show: 'Montrez-moi',
  finish: 'Terminer',
  searching: 'Recherche d’une solution…',
  winnable: 'Oui, vous pouvez encore gagner.',
  unwinnable: 'Non, on ne peut plus gagner d’ici.',
  unknown: 'Le solveur n’a pas pu trancher.',
  rewound: {
    one: 'Retour de {n} coup, à une position gagnable.',
    other: 'Retour de {n} coups, à une position gagnable.',
  },
  hopeless: 'Cette donne est ingagnable, même depuis le début.',
  showing: {
    one: 'Encore {n} coup. Reprenez la main à tout moment.',
    other: 'Encore {n} coups. Reprenez la main à tout moment.',
  },
  pause: 'Pause',
  play: 'Jouer',
  step: 'Un coup',
  pace: 'Vitesse {n}×',
  allVisible: 'Plus aucune carte n’est cachée.',
  noFinish: 'Aucune fin n’a été trouvée d’ici.',
  findingDeal: 'Recherche d’une donne gagnable…',
  unproven: 'Aucune donne n’a pu être vérifiée à temps. Celle-ci n’est peut-être pas gagnable.',

  review: 'Analyse',
};
