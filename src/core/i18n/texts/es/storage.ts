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
  unreadable: 'no se puede leer el archivo.',

  crowded:
    'Tus estadísticas ocupan gran parte del almacenamiento de este sitio. Expórtalas y luego bórralas para liberar espacio.',
  caughtUp: 'Se ha recuperado tu avance de otra pestaña.',
  importedForNow: {
    one: 'Se añadió {n} partida, hasta que se cierre esta página.',
    other: 'Se añadieron {n} partidas, hasta que se cierre esta página.',
  },
  tooLarge: 'el archivo es demasiado grande: el límite es de 30 MB y 100.000 partidas.',
  tooDeep: 'el archivo tiene más de 8 niveles de anidación.',
  noRoom: 'el almacenamiento de este navegador está lleno o desactivado.',
};
