// Japanese, model-translated.
import type { Topic } from '../../strings.js';

export const coach: Topic<'coach'> = {
  hintMove: '{from}列目の{cards}を{column}列目へ：{why}',
  'complete-run': '組が完成します。',
  'turn-card': 'カードをめくれます。',
  'make-space': '列が空きます。',
  'same-suit': '同じスートがつながります。',
  build: '並びが伸びます。',
  prepare: 'より良い手につながります。',
  'fill-space': '空いた列が埋まり、配れるようになります。',
  deal: '山札から配りましょう。',
  noHint: '有効な手は残っていません。',

  solverNote:
    'ソルバーはすべてのカードを見て調べます。答えが出るとこのゲームはアシストありとなり、勝利数、ベスト記録、ランキングの対象外になります。',
  ask: 'まだクリアできる？',
  rewind: 'クリアできる局面に戻る',
  show: '手順を見る',
  finish: '自動で仕上げる',
  searching: '手順を探しています…',
  winnable: 'はい、まだクリアできます。',
  unwinnable: 'いいえ、ここからはクリアできません。',
  unknown: 'ソルバーでは判定できませんでした。',
  rewound: 'クリアできる局面まで{n}手戻しました。',
  hopeless: 'このゲームは最初からやり直してもクリアできません。',
  showing: '残り{n}手です。いつでも交代できます。',
  pause: '一時停止',
  play: 'プレイ',
  step: '1手進む',
  pace: '{n}倍速',
  allVisible: '隠れたカードはもうありません。',
  noFinish: 'ここから仕上げる手順は見つかりませんでした。',
  findingDeal: 'クリアできるゲームを探しています…',
  unproven: '時間内に確認できませんでした。このゲームはクリアできない可能性があります。',

  review: '振り返り',
};
