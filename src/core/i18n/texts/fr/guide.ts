// French, model-translated. The spaces before : ? ! and inside « » are no-break spaces.
import type { Topic } from '../../strings.js';

export const guide: Topic<'guide'> = {
  theme: 'Thème',
  felt: 'Tapis',
  light: 'Clair',
  dark: 'Sombre',
  auto: 'Auto',
  cardBack: 'Dos des cartes',
  web: 'Toile',
  lattice: 'Treillis',
  waves: 'Vagues',
  rays: 'Rayons',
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
  hideTime: 'Masquer le chrono',
  hideScore: 'Masquer le score',
  winnableOnly: 'Donnes gagnables seulement',

  goalTip: 'Formez des suites d’une couleur, du roi à l’as. Touchez ou glissez une carte.',
  mixedTip: 'Les couleurs mêlées s’empilent, mais ne se déplacent pas ensemble.',
  stockTip: 'Plus de coup ? Touchez la pioche pour distribuer.',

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
