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
  unreadable: 'ファイルが大きすぎるか、読み取れません。',
};
