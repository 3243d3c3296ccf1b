// Spanish, model-translated.
import type { Topic } from '../../strings.js';

export const guide: Topic<'guide'> = {
  theme: 'Tema',
  felt: 'Tapete',
  light: 'Claro',
  dark: 'Oscuro',
  auto: 'Auto',
  cardBack: 'Reverso',
  web: 'Telaraña',
  lattice: 'Celosía',
  waves: 'Olas',
  rays: 'Rayos',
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
  hideTime: 'Ocultar el reloj',
  hideScore: 'Ocultar los puntos',
  winnableOnly: 'Solo partidas con solución',

  goalTip: 'Forma escaleras de un palo, del rey al as. Toca o arrastra una carta.',
  mixedTip: 'Los palos mezclados se apilan, pero no se mueven juntos.',
  stockTip: '¿Sin jugadas? Toca el mazo para repartir otra fila.',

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
