// Portuguese as written in Brazil, model-translated.
import type { Topic } from '../../strings.js';

export const storage: Topic<'storage'> = {
  cannotSave: 'Este navegador não consegue salvar o jogo, mas você pode continuar jogando.',
  damaged: 'Alguns dados salvos estavam danificados e não podem ser retomados. Eles foram postos de lado.',
  newer:
    'Alguns dados salvos são de uma versão mais recente. Eles ficam como estão, e talvez este jogo não seja salvo.',
  export: 'Exportar',
  import: 'Importar',
  reset: 'Zerar',
  confirmReset: 'Apagar de vez suas estatísticas, o calendário diário e o ranking local?',
  imported: 'Jogos adicionados: {n}.',
  notImported: 'Nada foi importado: {why}',
  notJson: 'o arquivo não é JSON ou está incompleto.',
  notStatistics: 'o arquivo não contém estatísticas de Spider.',
  newerFile: 'o arquivo é de uma versão mais recente.',
  badEntry: 'o jogo {n} tem um “{field}” inválido.',
  unreadable: 'não foi possível ler o arquivo.',

  crowded:
    'Suas estatísticas ocupam boa parte do armazenamento deste site. Exporte-as e depois redefina-as para liberar espaço.',
  caughtUp: 'Seu progresso de outra aba foi retomado.',
  importedForNow: {
    one: '{n} jogo adicionado, até esta página ser fechada.',
    other: '{n} jogos adicionados, até esta página ser fechada.',
  },
  tooLarge: 'o arquivo é grande demais: o limite é de 30 MB e 100.000 jogos.',
  tooDeep: 'o arquivo tem mais de 8 níveis de aninhamento.',
  noRoom: 'o armazenamento deste navegador está cheio ou desativado.',
};
