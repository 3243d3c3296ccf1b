// Spanish, model-translated.
import type { Topic } from '../../strings.js';

export const coach: Topic<'coach'> = {
  hintMove: '{cards} de la columna {from} a la {column}: {why}',
  'complete-run': 'completa una escalera.',
  'turn-card': 'descubre una carta.',
  'make-space': 'vacía una columna.',
  'same-suit': 'se une a su palo.',
  build: 'forma una secuencia.',
  prepare: 'prepara una jugada mejor.',
  'fill-space': 'llena un hueco para poder repartir.',
  deal: 'Reparte una fila nueva.',
  noHint: 'No queda ninguna jugada útil.',

  solverNote:
    'El solucionador ve todas las cartas. En cuanto responde, la partida pasa a ser asistida y no cuenta para victorias, récords ni clasificación.',
  ask: '¿Aún puedo ganar?',
  rewind: 'Llévame atrás',
  show: 'Muéstrame cómo',
  finish: 'Terminar',
  searching: 'Buscando una solución…',
  winnable: 'Sí, aún puedes ganar.',
  unwinnable: 'No, desde aquí no se puede ganar.',
  unknown: 'El solucionador no ha podido determinarlo.',
  rewound: {
    one: 'Has retrocedido {n} jugada, hasta donde se puede ganar.',
    other: 'Has retrocedido {n} jugadas, hasta donde se puede ganar.',
  },
  hopeless: 'Esta partida no se puede ganar ni desde el principio.',
  showing: {
    one: 'Falta {n} jugada. Toma el control cuando quieras.',
    other: 'Faltan {n} jugadas. Toma el control cuando quieras.',
  },
  pause: 'Pausa',
  play: 'Jugar',
  step: 'Paso',
  pace: 'Velocidad {n}×',
  allVisible: 'Ya no hay cartas ocultas.',
  noFinish: 'No se ha encontrado cómo terminar desde aquí.',
  findingDeal: 'Buscando una partida con solución…',
  unproven: 'No se ha podido comprobar ninguna partida a tiempo. Puede que esta no tenga solución.',

  review: 'Análisis',
};
