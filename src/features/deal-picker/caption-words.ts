import { DIFFICULTIES } from '../../core/deals/difficulty.js';
import type { Translator } from '../../core/i18n/translator.js';
import { SUIT_COUNTS, VARIANTS } from '../../engine/variants.js';

/** The words in which one language names a deal. `#` stands for a number, and the lists are in the order of their values. */
export interface CaptionWords {
  lang: string;
  deal: string;
  custom: string;
  suits: string[];
  variants: string[];
  grades: string[];
}

/** A friend's caption may be in a language that this page has not loaded. A test keeps these in step with the locales. */
// prettier-ignore
const BUILT_IN = [
  ['en', 'Deal #', 'Custom layout', '# suits|# suit', 'Spider|Traditional|Spiderette|Will o’ the Wisp', 'Easy|Medium|Hard'],
  ['de', 'Spiel #', 'Eigene Auslage', '# Farben|# Farbe', 'Spider|Traditionell|Spiderette|Irrlicht', 'Leicht|Mittel|Schwer'],
  ['es', 'Partida #', 'Mesa personalizada', '# palos|# palo', 'Spider|Tradicional|Spiderette|Fuego fatuo', 'Fácil|Media|Difícil'],
  ['fr', 'Donne #', 'Donne personnalisée', '# couleurs|# couleur', 'Spider|Traditionnel|Spiderette|Feu follet', 'Facile|Moyen|Difficile'],
  ['pt', 'Jogo #', 'Mesa personalizada', '# naipes|# naipe', 'Spider|Tradicional|Spiderette|Fogo-fátuo', 'Fácil|Médio|Difícil'],
  ['ja', 'ゲーム番号 #', 'カスタム配置', '#スート', 'スパイダー|伝統ルール|スパイダレット|ウィル・オ・ウィスプ', 'かんたん|ふつう|むずかしい'],
  ['zh', '牌局 #', '自定义牌局', '#种花色', '蜘蛛|传统|小蜘蛛|鬼火', '简单|中等|困难'],
].map(([lang, deal, custom, ...lists]): CaptionWords => {
  const [suits, variants, grades] = lists.map((list) => list.split('|'));
  return { lang, deal, custom, suits, variants, grades };
});

/** What `<spider-puzzle>` calls itself in a shared result, in the same languages. */
// prettier-ignore
export const PUZZLE_NAMES = [
  'Spider puzzle', 'Spider-Rätsel', 'Reto de Spider', 'Énigme Spider', 'Desafio Spider', '詰めスパイダー', '蜘蛛纸牌残局',
];

/** The words of the game's own language, which a host may have brought, and then those of the built-in ones. */
export const captionWords = (t: Translator): CaptionWords[] => [
  {
    lang: t.lang,
    deal: t('dealNumber', { seed: '#' }),
    custom: t('customDeal'),
    suits: SUIT_COUNTS.map((n) => t('suitCount', { n }).replace(t.number(n), '#')),
    variants: VARIANTS.map((variant) => t(variant)),
    grades: DIFFICULTIES.map((grade) => t(grade)),
  },
  ...BUILT_IN,
];
