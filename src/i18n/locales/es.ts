// Spanish, model-translated.
import { addLocale } from '../locale-registry.js';
import type { Strings } from '../strings.js';

const table: Strings = {
  title: 'Solitario Spider',

  newGame: 'Nueva partida',
  menu: 'Menú',
  deals: 'Elegir partida',
  restart: 'Reiniciar',
  undo: 'Deshacer',
  redo: 'Rehacer',
  hint: 'Pista',
  solver: 'Solucionador',
  stats: 'Estadísticas',
  share: 'Compartir',
  settings: 'Ajustes',
  help: 'Ayuda',
  score: 'Puntos',
  moves: 'Jugadas',
  time: 'Tiempo',
  suits: 'Palos',
  suitCount: { one: '{n} palo', other: '{n} palos' },
  dealNumber: 'Partida {seed}',
  customDeal: 'Mesa personalizada',
  winCount: { one: '{n} victoria', other: '{n} victorias' },
  best: 'Récord {n}',
  assisted: 'Asistida',
  close: 'Cerrar',
  cancel: 'Cancelar',

  card: '{rank} de {suit}',
  ace: 'As',
  jack: 'Jota',
  queen: 'Reina',
  king: 'Rey',
  spades: 'picas',
  hearts: 'corazones',
  diamonds: 'diamantes',
  clubs: 'tréboles',
  sequence: '{first} a {last}',
  blocked: '{card}, carta bloqueada',
  column: 'Columna {column}, {down} boca abajo, {up} boca arriba',
  empty: 'Vacía',
  stock: { one: 'Repartir una fila, queda {n}', other: 'Repartir una fila, quedan {n}' },
  runsDone: 'Escaleras completas: {n} de {total}',
  started: 'Nueva partida. {deal}.',
  resumed: 'Partida reanudada. {deal}.',
  pickedUp: 'Has tomado {cards}. Elige una columna.',
  putBack: 'De vuelta en su sitio.',
  moved: 'Has movido {cards} a la columna {column}.',
  dealt: 'Has repartido {cards}.',
  turned: 'Se descubre {cards} en la columna {column}.',
  lifted: 'Escalera de {suit} completa.',
  undone: 'Deshecha la jugada de la columna {from} a la columna {to}.',
  undoneDeal: 'Deshecho el reparto.',

  'game-over': 'Esta partida ha terminado.',
  'bad-action': 'Eso no es una jugada.',
  'face-down': 'Una carta boca abajo no se puede mover.',
  'not-a-sequence': 'Solo se mueve junta una secuencia descendente del mismo palo.',
  'wrong-rank': 'Una carta va sobre otra del valor inmediatamente superior.',
  'stock-empty': 'El mazo está vacío.',
  'empty-column': 'Llena las columnas vacías antes de repartir.',
  noTarget: 'No hay dónde poner eso.',
  lost: 'No quedan jugadas.',
  cannotSave: 'Este navegador no puede guardar tu partida, pero puedes seguir jugando.',
  damaged: 'Algunos datos guardados estaban dañados y no se pueden cargar. Se han apartado.',
  newer:
    'Algunos datos guardados son de una versión más reciente. Quedan intactos, así que quizá esta partida no se guarde.',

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

  confirmTitle: '¿Abandonar la partida?',
  confirmText: 'Contará como derrota y cortará tu racha.',
  keepPlaying: 'Seguir jugando',
  giveUp: 'Sí, repartir de nuevo',
  variant: 'Variante',
  spider: 'Spider',
  traditional: 'Tradicional',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Fuego fatuo',
  randomDeal: 'Partida al azar',
  dailyDeal: 'Partida del día',
  hostDeal: 'Partida de esta página',
  typedDeal: 'Número de partida o palabra',
  badSeed: 'Escribe un número o una palabra de 1000 caracteres como máximo.',
  dailyStreak: { one: 'Racha diaria: {n} día', other: 'Racha diaria: {n} días' },
  dayWon: '{day}, ganada',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  shareWon: 'He ganado al {game} en {moves} jugadas y {time}.',
  sharePlaying: 'Estoy jugando al {game}. Jugadas hasta ahora: {moves}.',
  shareLost: 'Me he quedado sin jugadas en el {game}.',
  copied: 'Copiado al portapapeles.',
  copyThis: 'Copia esto: {text}',

  won: '¡Has ganado!',
  assistedWin: 'El solucionador te ha ayudado, así que esta victoria no cuenta.',
  startPoints: 'Inicio',
  runs: 'Escaleras',
  winPoints: 'Victoria',
  speedBonus: 'Bono de rapidez',
  newBest: '¡Nuevo récord!',
  leaderboard: 'Clasificación',
  place: 'Puesto {n} en la clasificación.',
  name: 'Nombre',
  you: 'Tú',
  namePrompt: 'Tu nombre para la clasificación',
  badName: 'Un nombre tiene de 1 a 24 caracteres.',
  send: 'Enviar',
  decline: 'No, gracias',
  sending: 'Enviando…',
  sendLater: 'La clasificación no responde. Tu victoria queda guardada y se enviará más tarde.',
  sendRefused: 'La clasificación ha rechazado esta victoria: {error}',
  thisDeal: 'Esta partida',
  allDeals: 'Todas',
  loading: 'Cargando…',
  noWins: 'Aún no hay victorias.',
  boardDown: 'La clasificación compartida no responde. Estas son tus propias victorias.',

  all: 'Total',
  played: 'Partidas',
  wins: 'Ganadas',
  winRate: '% ganadas',
  bestScore: 'Récord',
  bestTime: 'Mejor tiempo',
  streak: 'Racha',
  bestStreak: 'Mejor racha',
  recent: 'Últimas partidas ganadas: {won} de {n}',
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

  theme: 'Tema',
  felt: 'Tapete',
  light: 'Claro',
  dark: 'Oscuro',
  auto: 'Auto',
  speed: 'Animación',
  normal: 'Normal',
  fast: 'Rápida',
  slow: 'Lenta',
  off: 'No',
  tap: 'Tocar una carta',
  move: 'La mueve',
  choose: 'La elige',
  stockSide: 'Mazo',
  left: 'Izquierda',
  right: 'Derecha',
  sound: 'Sonido',
  fourColours: 'Baraja de cuatro colores',
  dimming: 'Atenuar las cartas bloqueadas',
  winnableOnly: 'Solo partidas con solución',

  rulesTitle: 'Reglas',
  rules:
    'Forma escaleras del mismo palo, del rey al as. Cada una sale de la mesa. Retíralas todas para ganar.\n' +
    'Una carta va sobre cualquier otra del valor inmediatamente superior, o en una columna vacía.\n' +
    'Varias cartas solo se mueven juntas si forman una secuencia descendente del mismo palo.\n' +
    'Toca el mazo para repartir una carta a cada columna. No puede haber columnas vacías.\n' +
    'Arrastra una carta o tócala. Pasa el cursor o mantén pulsado para desplegar una columna apretada.',
  scoring:
    'Empiezas con 500. Cada jugada o reparto resta 1 y cada escalera suma 100. Deshacer es gratis.\n' +
    'Ganar suma 1000, más un bono de rapidez de 1000 que baja 1 cada tres segundos.',
  keysTitle: 'Teclas',
  keys:
    'Flechas: moverse por columnas y cartas\n' +
    'Intro: tomar, soltar\n' +
    'Esc: cancelar\n' +
    'Espacio, D: repartir\n' +
    'H: pista; otra vez, la siguiente\n' +
    'U, Ctrl+Z: deshacer\n' +
    'Ctrl+Y, Ctrl+Mayús+Z: rehacer\n' +
    '?: ayuda',
  habitsTitle: 'Buenos hábitos',
  habits:
    'Descubre primero las cartas boca abajo.\n' +
    'Mantén una columna vacía: es tu espacio para ordenar.\n' +
    'Pon cada carta sobre su palo siempre que puedas.\n' +
    'Deshaz pronto, antes de que una mala jugada quede enterrada.',
  mistakesTitle: 'Errores habituales',
  mistakes:
    'Formar largas secuencias de palos mezclados, que no se pueden mover.\n' +
    'Gastar un hueco en una carta que no podrá salir de él.\n' +
    'Repartir demasiado pronto, o para salir de un apuro.\n' +
    'Perseguir un solo palo mientras los demás se atascan.',
};

addLocale('es', table);

export default table;
