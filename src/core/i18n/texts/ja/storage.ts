// Japanese, model-translated.
import type { Topic } from '../../strings.js';

export const storage: Topic<'storage'> = {
  cannotSave: 'このブラウザーではゲームを保存できませんが、このまま遊べます。',
  damaged: '保存データの一部が壊れていて再開できません。そのデータは別に保管しました。',
  newer: '新しいバージョンの保存データがあります。そのまま残すため、このゲームは保存されないことがあります。',
  export: '書き出す',
  import: '読み込む',
  reset: 'リセット',
  confirmReset: '成績、カレンダー、この端末のランキングを完全に消去しますか？',
  imported: '{n}件のゲームを追加しました。',
  notImported: '読み込めませんでした：{why}',
  notJson: 'ファイルがJSONではないか、途中で切れています。',
  notStatistics: 'スパイダーの成績ファイルではありません。',
  newerFile: '新しいバージョンのファイルです。',
  badEntry: '{n}件目のゲームの「{field}」が正しくありません。',
  unreadable: 'ファイルを読み込めません。',

  crowded: '統計がこのサイトの保存領域の多くを使っています。エクスポートしてからリセットすると空きができます。',
  caughtUp: '別のタブでの進行を反映しました。',
  importedForNow: { other: '{n}件のゲームを追加しました（このページを閉じるまで）。' },
  tooLarge: 'ファイルが大きすぎます（上限は30 MB、100,000ゲーム）。',
  tooDeep: 'ファイルの入れ子が8階層を超えています。',
  noRoom: 'ブラウザーの保存領域に空きがないか、無効になっています。',
};
