// Chinese in simplified characters, model-translated.
import type { Topic } from '../../strings.js';

export const guide: Topic<'guide'> = {
  theme: '主题',
  felt: '绿呢',
  light: '浅色',
  dark: '深色',
  auto: '自动',
  cardBack: '牌背',
  web: '蛛网',
  lattice: '格纹',
  waves: '波浪',
  rays: '光芒',
  speed: '动画',
  normal: '正常',
  fast: '快',
  slow: '慢',
  off: '关',
  tap: '点按纸牌时',
  move: '直接移动',
  choose: '先选中',
  stockSide: '牌堆位置',
  left: '左',
  right: '右',
  sound: '音效',
  fourColours: '四色牌',
  dimming: '调暗不能移动的牌',
  hideTime: '隐藏计时',
  hideScore: '隐藏得分',
  winnableOnly: '只发有解的牌局',

  goalTip: '把同花色的牌从K到A排成一组。点按或拖动即可移牌。',
  mixedTip: '不同花色可以叠放，但不能一起移动。',
  stockTip: '无牌可移？点按牌堆再发一行。',

  rulesTitle: '规则',
  rules:
    '把同花色的牌从K到A排成一组，这组牌就会被收走。全部收走即获胜。\n' +
    '一张牌可以放在任何点数比它大1的牌上，也可以放入空列。\n' +
    '只有同花色且依次递减的牌才能一起移动。\n' +
    '点按牌堆，给每列各发一张牌。有空列时不能发牌。\n' +
    '拖动或点按即可移牌。悬停或长按可展开拥挤的列。',
  scoring:
    '起始500分。每移动或发牌一次扣1分，每完成一组加100分。撤销不扣分。\n' +
    '获胜加1,000分，另有1,000分速度奖励，每三秒减1分。',
  keysTitle: '按键',
  keys:
    '方向键：在各列和各张牌之间移动\n' +
    '回车：拿起、放下\n' +
    'Esc：取消\n' +
    '空格、D：发牌\n' +
    'H：提示，再按看下一条\n' +
    'U、Ctrl+Z：撤销\n' +
    'Ctrl+Y、Ctrl+Shift+Z：重做\n' +
    '?：帮助',
  habitsTitle: '好习惯',
  habits:
    '优先翻开暗牌。\n' + '留一个空列，用来整理牌。\n' + '尽量把牌接在同花色上。\n' + '走错了尽早撤销，别等它被压住。',
  mistakesTitle: '常见失误',
  mistakes:
    '排出很长的杂色顺子，结果无法移动。\n' +
    '把空列浪费在移不走的牌上。\n' +
    '发牌太早，或为了脱困而发牌。\n' +
    '只顾一种花色，其余的牌全堵住了。',
};
