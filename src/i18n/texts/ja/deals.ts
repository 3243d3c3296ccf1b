// Japanese, model-translated.
import type { Topic } from '../../strings.js';

export const deals: Topic<'deals'> = {
  confirmTitle: 'このゲームをやめますか？',
  confirmText: '負けとして記録され、連勝が途切れます。',
  keepPlaying: '続ける',
  giveUp: 'はい、配り直す',
  variant: '種類',
  spider: 'スパイダー',
  traditional: '伝統ルール',
  spiderette: 'スパイダレット',
  'will-o-the-wisp': 'ウィル・オ・ウィスプ',
  randomDeal: 'ランダム',
  dailyDeal: '今日のゲーム',
  hostDeal: 'このページのゲーム',
  typedDeal: 'ゲーム番号または単語',
  badSeed: '数字か単語を1,000文字以内で入力してください。',
  dailyStreak: '連続クリア：{n}日',
  dayWon: '{day}、クリア',
  previousMonth: '前の月',
  nextMonth: '次の月',
  shareWon: '{game}を{moves}手、{time}でクリアしました。',
  sharePlaying: '{game}をプレイ中。現在{moves}手です。',
  shareLost: '{game}で手詰まりになりました。',
  copied: 'クリップボードにコピーしました。',
  copyThis: 'コピーしてください：{text}',
};
