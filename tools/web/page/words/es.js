/** @type {typeof import("./en.js").default} */
export default {
  screen: "La pantalla del juego",
  up: "Arriba",
  down: "Abajo",
  left: "Izquierda",
  right: "Derecha",
  press: "Pulsar la palanca: aceptar",
  confirm: "A: aceptar",
  back: "B: volver, o mantener para el menú",
  xMenu: "X: menú",
  yMenu: "Y: menú",
  previous: "X: anterior",
  next: "Y: siguiente",
  mute: "Silenciar",
  more: "Placas, partidas guardadas y más",
  close: "Cerrar",
  loading: "Encendiendo la mecha…",
  failed: "Short Fuse no puede funcionar aquí: {0}",
  reload: "Recargar",

  daily: "Reto del día",
  deal: "Jugar un reparto numerado",
  dealHelp: "El mismo número da las mismas cartas a todo el mundo. Envía el enlace y comparad los puntos.",
  game: "Juego",
  dealNumber: "Número de reparto",
  play: "Jugar",
  copyLink: "Copiar el enlace",
  copied: "Enlace copiado.",
  copyByHand: "Copia este enlace: {0}",
  noSuchGame: "Este enlace nombra un juego que no está aquí: {0}",
  noSuchPuzzle: "Este enlace nombra un reto que no está aquí: {0}",
  noSuchDeal: "El número de reparto va de 0 a {1}, pero este enlace dice: {0}",

  board: "Placa",
  boardHelp: "Prueba la pantalla y los botones de cada una antes de comprar. Tus partidas van contigo.",
  stick: "palanca",
  pad: "cruceta",
  led: "LED",
  buzzer: "zumbador",

  saves: "Partidas guardadas",
  savesHelp:
    "Se guardan en este navegador, que puede borrarlas si tardas mucho en volver. " +
    "Un solo archivo las contiene todas, para otro navegador, el simulador o una Pico.",
  download: "Descargar las partidas",
  load: "Cargar un archivo",
  nothingSaved: "Aún no se ha guardado nada.",
  replace: "¿Sustituir las partidas, estadísticas y ajustes de aquí por los de {0}?",
  loaded: "Se han cargado las partidas de {0}.",
  refused: "No se ha cargado {0}: {1}. Tus partidas siguen intactas.",
  tooLarge: "supera los {0} archivos o los {1} MB",
  notZip: "no es un archivo zip, o está dañado",
  notSaves: "no contiene partidas ni ajustes de Short Fuse",
  badName: "contiene un archivo con un nombre imposible, {0}",
  password: "pide una contraseña",
  newer: "es de una versión más reciente de Short Fuse",
  unreadable: "no se puede leer ninguna de sus partidas",
  noRoom: "este navegador no tiene sitio suficiente",
  full: "El almacenamiento de este navegador está lleno y no se guarda nada nuevo. Puedes seguir jugando y descargar tus partidas.",
  blocked:
    "Este navegador bloquea el almacenamiento y no se guarda nada. Puedes seguir jugando y descargar tus partidas.",
  damaged: "No se pueden leer las partidas de este navegador. Carga un archivo de partidas, si tienes uno.",
  elsewhere: "La partida ha seguido en otra pestaña.",
  playHere: "Jugar aquí",

  offline: "Jugar sin conexión",
  offlineHelp:
    "Añade Short Fuse a la pantalla de inicio desde el menú del navegador, o con Compartir en un iPhone. " +
    "Después funciona sin red.",
  offlineNeedsHttps: "Esta copia necesita la red: para jugar sin conexión hace falta una dirección https.",
  install: "Instalar",
  updated: "Hay una versión nueva. Conserva tus partidas.",

  controls: "Controles",
  keyboardHelp: "Teclado: las flechas, A o Intro, B o Esc, X, Y, y Espacio para pulsar la palanca.",
  gamepadHelp: "También sirve un mando. En todas las placas, mantener B abre el menú.",

  pico: "Instálalo en una Pico",
  picoHelp: "Esta página ejecuta el mismo programa que la consola de bolsillo. Para montar una necesitas:",
  partPico: "una Raspberry Pi Pico, Pico W o Pico 2 con pines, salvo que la placa lleve su propio chip",
  partBoard: "la placa elegida arriba: {0}",
  partCable: "un cable USB que transmita datos",
  dragHelp:
    "Mantén BOOTSEL al conectar la Pico y copia su archivo a la unidad que aparece. " +
    "Esto borra todo lo que hay en la Pico, incluidas las partidas.",
  mipHelp:
    "Con MicroPython 1.24 o posterior en la Pico, ejecuta estas órdenes; luego desconéctala y vuelve a conectarla:",
  mipUpgrade:
    "Eso sustituye tu main.py, si tienes uno. Para actualizar, quita antes la versión anterior; las partidas se conservan:",
  untried: "El programa se prueba en un chip emulado. Aún no ha funcionado en una placa real.",

  credits:
    "Explosiv es de Michael Schacht y lo edita Piatnik. Unstable Explosives lo edita FakeName Games, " +
    "y Boom Goes the Dynamite, ok2win. Ninguno ha respaldado esta adaptación no oficial.",
  licences: "Licencias",
};
