// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';

const table: Strings = {
  title: 'Spider Solitaire',

  newGame: 'Nouvelle partie',
  menu: 'Menu',
  deals: 'Choisir une donne',
  restart: 'Recommencer',
  undo: 'Annuler',
  redo: 'Rétablir',
  hint: 'Indice',
  solver: 'Solveur',
  stats: 'Statistiques',
  share: 'Partager',
  settings: 'Réglages',
  help: 'Aide',
  score: 'Score',
  moves: 'Coups',
  time: 'Temps',
  suits: 'Couleurs',
  suitCount: { one: '{n} couleur', other: '{n} couleurs' },
  dealNumber: 'Donne {seed}',
  customDeal: 'Donne personnalisée',
  winCount: { one: '{n} victoire', other: '{n} victoires' },
  best: 'Record {n}',
  assisted: 'Assistée',
  close: 'Fermer',
  cancel: 'Annuler',

  card: '{rank} de {suit}',
  ace: 'As',
  jack: 'Valet',
  queen: 'Dame',
  king: 'Roi',
  spades: 'pique',
  hearts: 'cœur',
  diamonds: 'carreau',
  clubs: 'trèfle',
  sequence: '{first} à {last}',
  blocked: '{card}, carte bloquée',
  column: 'Colonne {column}, {down} face cachée, {up} face visible',
  empty: 'Vide',
  stock: 'Distribuer une rangée, il en reste {n}',
  runsDone: 'Suites terminées : {n} sur {total}',
  started: 'Nouvelle partie. {deal}.',
  resumed: 'Reprise de la partie. {deal}.',
  pickedUp: 'En main : {cards}. Choisissez une colonne.',
  putBack: 'Remis en place.',
  moved: '{cards} vers la colonne {column}.',
  dealt: 'Cartes distribuées : {cards}.',
  turned: 'Carte retournée en colonne {column} : {cards}.',
  lifted: 'Suite à {suit} terminée.',
  undone: 'Coup annulé, de la colonne {from} à la colonne {to}.',
  undoneDeal: 'Distribution annulée.',

  'game-over': 'Cette partie est terminée.',
  'bad-action': 'Ce n’est pas un coup.',
  'face-down': 'Une carte face cachée ne se déplace pas.',
  'not-a-sequence': 'Seule une séquence descendante d’une même couleur se déplace d’un bloc.',
  'wrong-rank': 'Une carte se pose sur une carte de rang juste supérieur.',
  'stock-empty': 'La pioche est vide.',
  'empty-column': 'Remplissez les colonnes vides avant de distribuer.',
  noTarget: 'Cela ne peut aller nulle part.',
  lost: 'Il ne reste aucun coup.',
  cannotSave: 'Ce navigateur ne peut pas enregistrer votre partie, mais vous pouvez continuer.',
  damaged: 'Des données enregistrées sont abîmées et ne peuvent pas être reprises. Elles ont été mises de côté.',
  newer:
    'Des données enregistrées viennent d’une version plus récente. Elles restent intactes, et cette partie risque de ne pas être enregistrée.',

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

  won: 'Gagné !',
  assistedWin: 'Le solveur vous a aidé : cette victoire ne compte pas.',
  startPoints: 'Départ',
  runs: 'Suites',
  winPoints: 'Victoire',
  speedBonus: 'Bonus de vitesse',
  newBest: 'Nouveau record !',
  leaderboard: 'Classement',
  place: 'Place nº {n} au classement.',
  name: 'Nom',
  you: 'Vous',
  namePrompt: 'Votre nom pour le classement',
  badName: 'Un nom compte de 1 à 24 caractères.',
  send: 'Envoyer',
  decline: 'Non merci',
  sending: 'Envoi…',
  sendLater: 'Le classement ne répond pas. Votre victoire est conservée et sera envoyée plus tard.',
  sendRefused: 'Le classement a refusé cette victoire : {error}',
  thisDeal: 'Cette donne',
  allDeals: 'Toutes',
  loading: 'Chargement…',
  noWins: 'Pas encore de victoire.',
  boardDown: 'Le classement partagé ne répond pas. Voici vos propres victoires.',

  all: 'Total',
  played: 'Jouées',
  wins: 'Gagnées',
  winRate: 'Réussite',
  bestScore: 'Record',
  bestTime: 'Meilleur temps',
  streak: 'Série',
  bestStreak: 'Meilleure série',
  recent: 'Dernières parties gagnées : {won} sur {n}',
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

  theme: 'Thème',
  felt: 'Tapis',
  light: 'Clair',
  dark: 'Sombre',
  auto: 'Auto',
  speed: 'Animation',
  normal: 'Normale',
  fast: 'Rapide',
  slow: 'Lente',
  off: 'Aucune',
  tap: 'Toucher une carte',
  move: 'La déplace',
  choose: 'La choisit',
  stockSide: 'Pioche',
  left: 'À gauche',
  right: 'À droite',
  sound: 'Son',
  fourColours: 'Cartes en quatre teintes',
  dimming: 'Assombrir les cartes bloquées',
  winnableOnly: 'Donnes gagnables seulement',

  rulesTitle: 'Règles',
  rules:
    'Formez des suites d’une même couleur, du roi à l’as. Chacune quitte la table. Retirez-les toutes pour gagner.\n' +
    'Une carte se pose sur toute carte de rang juste supérieur, ou dans une colonne vide.\n' +
    'Plusieurs cartes ne se déplacent ensemble qu’en séquence descendante d’une même couleur.\n' +
    'Touchez la pioche pour distribuer une carte par colonne. Aucune colonne ne doit être vide.\n' +
    'Faites glisser une carte, ou touchez-la. Survolez une colonne serrée, ou appuyez longuement, pour l’étaler.',
  scoring:
    'Vous partez de 500. Un coup ou une distribution coûte 1, une suite rapporte 100. Annuler est gratuit.\n' +
    'Une victoire rapporte 1 000, et un bonus de vitesse de 1 000 qui perd 1 toutes les trois secondes.',
  keysTitle: 'Touches',
  keys:
    'Flèches : changer de colonne et de carte\n' +
    'Entrée : prendre, poser\n' +
    'Échap : reposer, fermer\n' +
    'Espace, D : distribuer\n' +
    'H : indice, puis le suivant\n' +
    'U, Ctrl+Z : annuler\n' +
    'Ctrl+Y, Ctrl+Maj+Z : rétablir\n' +
    '? : aide',
  habitsTitle: 'Bonnes habitudes',
  habits:
    'Retournez d’abord les cartes cachées.\n' +
    'Gardez une colonne vide : c’est votre espace de tri.\n' +
    'Posez une carte sur sa propre couleur quand c’est possible.\n' +
    'Annulez tôt, avant qu’un mauvais coup soit enfoui.',
  mistakesTitle: 'Erreurs courantes',
  mistakes:
    'Bâtir de longues séquences mélangées, impossibles à déplacer.\n' +
    'Gâcher une colonne vide pour une carte qui n’en sortira pas.\n' +
    'Distribuer trop tôt, ou pour fuir une difficulté.\n' +
    'S’acharner sur une couleur pendant que les autres s’entassent.',
};

addLocale('fr', table);

export default table;
