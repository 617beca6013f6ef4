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
  hideKeys: "Ocultar los botones y tocar la imagen",
  more: "Placas, partidas guardadas y más",
  close: "Cerrar",
  loading: "Encendiendo la mecha…",
  failed: "Short Fuse no puede funcionar aquí: {0}",
  reload: "Recargar",

  daily: "Reto del día",
  puzzles: "Retos",
  puzzlesHelp: "Hoy todo el mundo tiene el mismo. Abre cualquier otro y podrás enviar su enlace.",
  copyThisPuzzle: "Copiar el enlace del reto abierto",
  leavePlay: "El reloj está en marcha y se perderá este turno o intento. ¿Salir?",
  deal: "Jugar un reparto numerado",
  dealHelp:
    "El enlace lleva el número, y los asientos y opciones de tu última partida, " +
    "así que todos reciben las mismas cartas.",
  game: "Juego",
  dealNumber: "Número de reparto",
  play: "Jugar",
  copyLink: "Copiar el enlace",
  copied: "Copiado.",
  copyByHand: "Copia esto: {0}",
  noGame: "Este enlace tiene un reparto, pero no nombra ningún juego.",
  noSuchGame: "Este enlace nombra un juego que no está aquí: {0}",
  noSuchPuzzle: "Este enlace nombra un reto que no está aquí: {0}",
  noSuchDeal: "El número de reparto va de 0 a {1}, pero este enlace dice: {0}",
  noSuchSetUp: "Este enlace tiene asientos u opciones que el juego no tiene: {0}",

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
  needsCode: "Para jugar juntos hace falta el código que muestra el ordenador anfitrión.",
  enterCode: "Escribirlo",
  roomAway: "La sala está llena o no responde. Se sigue intentando…",

  offline: "Jugar sin conexión",
  offlineNotYet: "Descargando lo necesario para jugar sin red…",
  offlineReady: "Esta página ya funciona sin red.",
  offlineFailed: "Esta copia necesita la red: el navegador no ha podido guardarla entera.",
  homeScreenHelp:
    "Puedes añadirla a la pantalla de inicio. En un iPhone o iPad esa copia empieza sin partidas: " +
    "descárgalas antes aquí y carga allí el archivo.",
  offlineNeedsHttps: "Esta copia necesita la red: para jugar sin conexión hace falta una dirección https.",
  offlineNotInRoom:
    "Esta copia funciona mientras la sala siga abierta. Descarga tus partidas para llevártelas.",
  install: "Instalar",
  updated: "Hay una versión nueva. Conserva tus partidas.",

  controls: "Controles",
  tapHelp:
    "Toca la imagen o haz clic: una vez para seleccionar y otra para elegir. " +
    "Los rótulos de abajo actúan al instante, y al deslizar se pasa la página.",
  keyboardHelp:
    "Teclado: las flechas, A o Intro, B o Esc, X, Y, y Espacio para pulsar la palanca. " +
    "Los nombres y los números de reparto se pueden teclear.",
  gamepadHelp: "También sirve un mando. En todas las placas, mantener B abre el menú.",

  pico: "Instálalo en una Pico",
  picoHelp: "Esta página ejecuta el mismo programa que la consola de bolsillo. Para montar una necesitas:",
  partPico: "una Raspberry Pi Pico, Pico W o Pico 2 con pines, salvo que la placa lleve su propio chip",
  partBoard: "la placa elegida arriba: {0}",
  partCable: "un cable USB que transmita datos",
  wiring: "Dónde va cada cable",
  wiringPicture: "Los pines de la Pico, con el nombre de cada cable",
  looseParts:
    "O móntala con una pantalla ST7789 de 240×240, seis botones y un piezo, cableados así, " +
    "y elige arriba {0}.",
  stepMicroPython:
    "Una Pico nueva necesita antes MicroPython. Descarga su archivo .uf2, " +
    "mantén BOOTSEL al conectar la Pico y copia el archivo a la unidad que aparece. " +
    "En una Pico 2 usa la versión Arm, no la RISC-V.",
  changeMicroPython:
    "Si ya contiene archivos, cópialos antes: un MicroPython nuevo puede dañarlos, " +
    "sobre todo en una Pico 2.",
  stepInstall:
    "Conéctala, sin BOOTSEL, e instala el juego. Se actualiza igual. " +
    "Se conservan tus partidas y una copia de tu main.py, si tienes uno.",
  installGame: "Instalar o actualizar",
  changeBoard: "Esta Pico estaba preparada para otra placa: cambiar a la elegida arriba",
  sendSaves: "Enviar las partidas a la Pico",
  fetchSaves: "Traer las partidas de la Pico",
  noSerial:
    "Este navegador no puede comunicarse con una Pico. " +
    "Abre la dirección https de esta página en un ordenador, con Chrome, Edge o un Firefox reciente, " +
    "o usa la orden de abajo.",
  withoutSerial: "Otras formas de instalar",
  mipHelp:
    "Instala mpremote 1.25 o posterior (pipx install mpremote) y ejecuta esta orden, " +
    "para instalar o actualizar. Luego desconecta la Pico y vuelve a conectarla.",
  copyCommand: "Copiar la orden",
  dragHelp:
    "Solo para una Pico en blanco: un único archivo con MicroPython y el juego, " +
    "que se copia como en el paso 1. Nunca actualices así: borra todo lo que hay en la Pico, " +
    "incluidas las partidas.",
  working: "Trabajando. Deja la Pico conectada…",
  noPort:
    "No se ha elegido ninguna Pico. Si la lista estaba vacía, " +
    "comprueba que tiene MicroPython y que el cable transmite datos.",
  portBusy:
    "No se puede abrir el puerto de la Pico. Cierra cualquier otro programa que lo use, como Thonny. " +
    "En Linux, únete al grupo dialout.",
  noMicroPython:
    "No responde ningún MicroPython. Empieza por el paso 1, " +
    "o vuelve a conectar la Pico y reinténtalo enseguida.",
  notPico: "Esta placa no es una Pico, Pico W ni Pico 2. No se ha cambiado nada.",
  oldMicroPython:
    "MicroPython {0} es demasiado antiguo: hace falta 1.24 o posterior. Mira el paso 1. " +
    "No se ha cambiado nada.",
  riscV:
    "Esta Pico 2 tiene la versión RISC-V de MicroPython y necesita la Arm. Mira el paso 1. " +
    "No se ha cambiado nada.",
  newMicroPython: "MicroPython {0} es demasiado nuevo para este Short Fuse. No se ha cambiado nada.",
  radioPins:
    "{0} usa pines reservados a la radio de esta Pico. Elige arriba tu placa. No se ha cambiado nada.",
  oldWiring:
    "Esta Pico tiene un cableado propio de una versión antigua: actualízala con shortfuse flash. " +
    "No se ha cambiado nada.",
  notFetched: "No se han podido descargar los archivos del juego. Comprueba la red. No se ha cambiado nada.",
  boardFull:
    "La Pico tiene {1} KB libres y hacen falta {0} KB. No se ha cambiado nada. Borra archivos tuyos, " +
    "o usa shortfuse flash, que puede compactar las partidas antiguas.",
  flashFull: "La Pico está llena. Borra algunos archivos tuyos y vuelve a intentarlo.",
  inTheWay: "{0} estorba en la Pico. Muévelo y vuelve a intentarlo. No se ha cambiado nada.",
  garbled: "Un archivo se ha dañado por el camino. Inténtalo con otro cable.",
  unplugged:
    "Se ha perdido el contacto con la Pico. No se ha perdido ningún archivo tuyo: " +
    "conéctala y pulsa otra vez el mismo botón.",
  boardFailed: "La Pico ha dado un error: {0}",
  installed: "Short Fuse está instalado, para {0}.",
  keptMain: "Tu main.py se conserva en la Pico como {0}.",
  putAside: "{0} se llama ahora {1}, porque habría ocultado una parte del juego.",
  bootAtFault: "Pero el boot.py de la Pico impide que arranque: corrige ese archivo o muévelo.",
  startFailed: "Al arrancar, la Pico ha dicho: {0}",
  replaceFromPico:
    "¿Sustituir las partidas de aquí por las de la Pico? Las actuales se descargarán en un archivo.",
  replaceOnPico:
    "¿Sustituir las partidas de la Pico por las de aquí? Las suyas se descargarán en un archivo.",
  updateFirst:
    "El Short Fuse de la Pico es demasiado antiguo para estas partidas: actualízalo antes. " +
    "No se ha cambiado nada.",
  notFromPico: "No se han traído las partidas de la Pico: {0}. Las tuyas siguen intactas.",
  fetched: "Las partidas de la Pico ya están también aquí.",
  sent: "Las partidas ya están también en la Pico.",
  untried: "El programa se prueba en un chip emulado. Aún no ha funcionado en una placa real.",

  credits:
    "Explosiv es de Michael Schacht y lo edita Piatnik. Unstable Explosives lo edita FakeName Games, " +
    "y Boom Goes the Dynamite, ok2win. Ninguno ha respaldado esta adaptación no oficial.",
  licences: "Licencias",
};
