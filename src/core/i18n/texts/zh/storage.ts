// Chinese in simplified characters, model-translated.
import type { Topic } from '../../strings.js';

export const storage: Topic<'storage'> = {
  cannotSave: '此浏览器无法保存游戏，但你可以继续玩。',
  damaged: '部分存档已损坏，无法继续，已另行保留。',
  newer: '部分存档来自更新的版本，将保持原样，因此本局可能不会保存。',
  export: '导出',
  import: '导入',
  reset: '重置',
  confirmReset: '要永久清除你的统计、每日日历和本地排行榜吗？',
  imported: '已添加{n}局。',
  notImported: '未导入任何内容：{why}',
  notJson: '文件不是JSON，或者不完整。',
  notStatistics: '文件中没有蜘蛛纸牌的统计。',
  newerFile: '文件来自更新的版本。',
  badEntry: '第{n}局的“{field}”无效。',
  unreadable: '无法读取文件。',

  crowded: '统计数据已占用本网站的大量存储空间。请先导出，再重置以腾出空间。',
  caughtUp: '已同步你在另一个标签页中的进度。',
  importedForNow: { other: '已添加 {n} 局，关闭本页后不再保留。' },
  tooLarge: '文件过大：上限为 30 MB、100,000 局。',
  tooDeep: '文件嵌套超过 8 层。',
  noRoom: '此浏览器的存储空间不足或已被禁用。',
};
