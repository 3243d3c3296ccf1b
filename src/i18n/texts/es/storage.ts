// Spanish, model-translated.
import type { Topic } from '../../strings.js';

export const storage: Topic<'storage'> = {
  cannotSave: 'Este navegador no puede guardar tu partida, pero puedes seguir jugando.',
  damaged: 'Algunos datos guardados estaban dañados y no se pueden cargar. Se han apartado.',
  newer:
    'Algunos datos guardados son de una versión más reciente. Quedan intactos, así que quizá esta partida no se guarde.',
  export: 'Exportar',
  import: 'Importar',
  reset: 'Borrar',
  confirmReset: '¿Borrar para siempre tus estadísticas, el calendario diario y la clasificación local?',
  imported: { one: 'Se ha añadido {n} partida.', other: 'Se han añadido {n} partidas.' },
  notImported: 'No se ha importado nada: {why}',
  notJson: 'el archivo no es JSON o está incompleto.',
  notStatistics: 'el archivo no contiene estadísticas de Spider.',
  newerFile: 'el archivo es de una versión más reciente.',
  badEntry: 'la partida {n} tiene un «{field}» no válido.',
  unreadable: 'el archivo es demasiado grande o no se puede leer.',
};
