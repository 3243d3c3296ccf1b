// Chinese in simplified characters, model-translated.
import type { Topic } from '../../strings.js';

export const deals: Topic<'deals'> = {
  confirmTitle: '放弃本局？',
  confirmText: '本局将记为失败，并中断你的连胜。',
  keepPlaying: '继续游戏',
  giveUp: '是，重新发牌',
  variant: '玩法',
  spider: '蜘蛛',
  traditional: '传统',
  spiderette: '小蜘蛛',
  'will-o-the-wisp': '鬼火',
  randomDeal: '随机牌局',
  dailyDeal: '今日牌局',
  hostDeal: '本页牌局',
  typedDeal: '牌局编号或词语',
  badSeed: '请输入数字或词语，最多1,000个字符。',
  dailyStreak: '每日连胜：{n}天',
  dayWon: '{day}，已获胜',
  previousMonth: '上个月',
  nextMonth: '下个月',
  shareWon: '我用{moves}步赢了{game}，用时{time}。',
  sharePlaying: '我正在玩{game}，已走{moves}步。',
  shareLost: '我在{game}中无牌可动了。',
  copied: '已复制到剪贴板。',
  copyThis: '请复制：{text}',
};
