// Chinese in simplified characters, model-translated.
import type { Topic } from '../../strings.js';

export const coach: Topic<'coach'> = {
  hintMove: '将第{from}列的{cards}移到第{column}列：{why}',
  'complete-run': '可以完成一组。',
  'turn-card': '可以翻开一张牌。',
  'make-space': '可以空出一列。',
  'same-suit': '可以接上同花色。',
  build: '可以连成顺子。',
  prepare: '为更好的一步做准备。',
  'fill-space': '填上空列后就能发牌。',
  deal: '请发一轮新牌。',
  noHint: '没有有用的走法了。',

  solverNote: '求解器能看到所有的牌。一旦它给出答案，本局即算作使用了辅助，不计入胜局、最佳纪录和排行榜。',
  ask: '我还能赢吗？',
  rewind: '退回到能赢的局面',
  show: '演示解法',
  finish: '自动完成',
  searching: '正在寻找解法…',
  winnable: '能，你还可以赢。',
  unwinnable: '不能，当前局面已无解。',
  unknown: '求解器无法判断。',
  rewound: '已退回{n}步，从这里可以获胜。',
  hopeless: '本局即使从头开始也无解。',
  showing: '还剩{n}步，你可以随时接手。',
  pause: '暂停',
  play: '开始',
  step: '单步',
  pace: '{n}倍速',
  allVisible: '所有的牌都已翻开。',
  noFinish: '没有找到从这里完成的走法。',
  findingDeal: '正在寻找有解的牌局…',
  unproven: '未能及时找到确定有解的牌局。本局可能无解。',

  review: '复盘',
};
