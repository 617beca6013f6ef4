/** @type {typeof import("./en.js").default} */
export default {
  screen: "L’écran du jeu",
  up: "Haut",
  down: "Bas",
  left: "Gauche",
  right: "Droite",
  press: "Appuyer sur le stick : valider",
  confirm: "A : valider",
  back: "B : retour, ou maintenir pour le menu",
  xMenu: "X : menu",
  yMenu: "Y : menu",
  previous: "X : précédent",
  next: "Y : suivant",
  mute: "Couper le son",
  hideKeys: "Cacher les boutons, et toucher l’image",
  more: "Modèles, sauvegardes et plus",
  close: "Fermer",
  loading: "La mèche s’allume…",
  failed: "Short Fuse ne peut pas tourner ici : {0}",
  reload: "Recharger",

  daily: "Défi du jour",
  puzzles: "Défis",
  puzzlesHelp: "Tout le monde a le même aujourd’hui. Ouvres-en un autre pour en envoyer le lien.",
  copyThisPuzzle: "Copier le lien du défi ouvert",
  leavePlay: "Le chrono tourne, et ce tour ou cet essai sera perdu. Le quitter ?",
  deal: "Jouer une donne numérotée",
  dealHelp:
    "Le lien contient le numéro, ainsi que les places et les options de ta dernière partie : " +
    "tout le monde aura les mêmes cartes.",
  game: "Jeu",
  dealNumber: "Numéro de donne",
  play: "Jouer",
  copyLink: "Copier le lien",
  copied: "Copié.",
  copyByHand: "Copie ceci : {0}",
  noGame: "Ce lien donne une donne, mais aucun jeu.",
  noSuchGame: "Ce lien désigne un jeu qui n’est pas ici : {0}",
  noSuchPuzzle: "Ce lien désigne un défi qui n’est pas ici : {0}",
  noSuchDeal: "Un numéro de donne va de 0 à {1}, mais ce lien indique : {0}",
  noSuchSetUp: "Ce lien indique des places ou des options que le jeu n’a pas : {0}",

  board: "Modèle",
  boardHelp: "Essaie l’écran et les boutons de chacun avant d’acheter. Tes sauvegardes te suivent.",
  stick: "stick",
  pad: "croix",
  led: "LED",
  buzzer: "buzzer",

  saves: "Sauvegardes",
  savesHelp:
    "Elles restent dans ce navigateur, qui peut les effacer après une longue absence. " +
    "Un seul fichier les contient toutes, pour un autre navigateur, le simulateur ou un Pico.",
  download: "Télécharger les sauvegardes",
  load: "Charger un fichier",
  nothingSaved: "Rien n’a encore été sauvegardé.",
  replace: "Remplacer les parties, statistiques et réglages d’ici par ceux de {0} ?",
  loaded: "Les sauvegardes de {0} sont chargées.",
  refused: "{0} n’a pas été chargé : {1}. Tes sauvegardes sont intactes.",
  tooLarge: "il dépasse {0} fichiers ou {1} Mo",
  notZip: "ce n’est pas un fichier zip, ou il est abîmé",
  notSaves: "il ne contient ni sauvegarde ni réglage de Short Fuse",
  badName: "il contient un fichier au nom impossible, {0}",
  password: "il demande un mot de passe",
  newer: "il vient d’une version plus récente de Short Fuse",
  unreadable: "aucune de ses sauvegardes n’est lisible",
  noRoom: "ce navigateur n’a pas assez de place",
  full: "Le stockage de ce navigateur est plein : plus rien n’est sauvegardé. Tu peux jouer, et télécharger tes sauvegardes.",
  blocked:
    "Ce navigateur bloque le stockage : rien n’est sauvegardé. Tu peux jouer, et télécharger tes sauvegardes.",
  damaged:
    "Les sauvegardes de ce navigateur sont illisibles. Charge un fichier de sauvegardes si tu en as un.",
  elsewhere: "La partie a continué dans un autre onglet.",
  playHere: "Jouer ici",
  needsCode: "Pour jouer ensemble, il faut le code affiché par l’ordinateur qui héberge la salle.",
  enterCode: "Le saisir",
  roomAway: "La salle est pleine, ou ne répond pas. Nouvel essai en cours…",

  offline: "Jouer hors ligne",
  offlineNotYet: "Téléchargement du nécessaire pour jouer sans réseau…",
  offlineReady: "Cette page fonctionne désormais sans réseau.",
  offlineFailed: "Cette copie a besoin du réseau : le navigateur n’a pas pu la garder en entier.",
  homeScreenHelp:
    "Tu peux l’ajouter à l’écran d’accueil. Sur iPhone ou iPad, cette copie démarre sans sauvegardes : " +
    "télécharge-les d’abord ici, puis charge le fichier là-bas.",
  offlineNeedsHttps: "Cette copie a besoin du réseau : pour jouer hors ligne, il faut une adresse https.",
  offlineNotInRoom:
    "Cette copie fonctionne tant que la salle reste ouverte. " +
    "Télécharge tes sauvegardes pour les emporter.",
  install: "Installer",
  updated: "Une nouvelle version est prête. Elle garde tes sauvegardes.",

  controls: "Commandes",
  tapHelp:
    "Touche l’image ou clique dessus : une fois pour sélectionner, une autre pour valider. " +
    "Les libellés du bas agissent aussitôt, et un glissement tourne la page.",
  keyboardHelp:
    "Clavier : les flèches, A ou Entrée, B ou Échap, X, Y, et Espace pour appuyer sur le stick. " +
    "Les noms et les numéros de donne se tapent directement.",
  gamepadHelp: "Une manette fonctionne aussi. Sur tous les modèles, maintenir B ouvre le menu.",

  pico: "L’installer sur un Pico",
  picoHelp: "Cette page fait tourner le logiciel même de la console de poche. Pour en monter une, il faut :",
  partPico: "un Raspberry Pi Pico, Pico W ou Pico 2 avec ses broches, sauf si le modèle a sa propre puce",
  partBoard: "le modèle choisi plus haut : {0}",
  partCable: "un câble USB qui transmet les données",
  wiring: "Quel fil va où",
  wiringPicture: "Les broches du Pico, avec le nom de chaque fil",
  looseParts:
    "Ou monte-la avec un écran ST7789 de 240×240, six boutons et un piézo, câblés ainsi, " +
    "et choisis {0} plus haut.",
  stepMicroPython:
    "Un Pico neuf a d’abord besoin de MicroPython. Télécharge son fichier .uf2, " +
    "maintiens BOOTSEL en branchant le Pico, puis copie le fichier sur le disque qui apparaît. " +
    "Pour un Pico 2, prends la version Arm, pas RISC-V.",
  changeMicroPython:
    "S’il contient déjà des fichiers, copie-les d’abord : un nouveau MicroPython peut les abîmer, " +
    "surtout sur un Pico 2.",
  stepInstall:
    "Branche-le, sans BOOTSEL, et installe le jeu. Une mise à jour se fait de même. " +
    "Tes sauvegardes sont gardées, ainsi qu’une copie de ton éventuel main.py.",
  installGame: "Installer ou mettre à jour",
  changeBoard: "Ce Pico était réglé pour un autre modèle : passer à celui choisi plus haut",
  sendSaves: "Envoyer les sauvegardes au Pico",
  fetchSaves: "Prendre les sauvegardes du Pico",
  noSerial:
    "Ce navigateur ne peut pas joindre un Pico. Ouvre l’adresse https de cette page sur un ordinateur, " +
    "dans Chrome, Edge ou un Firefox récent, ou utilise la commande ci-dessous.",
  withoutSerial: "Autres façons d’installer",
  mipHelp:
    "Installe mpremote 1.25 ou plus récent (pipx install mpremote) et lance cette commande, " +
    "pour installer ou mettre à jour. Puis débranche le Pico et rebranche-le.",
  copyCommand: "Copier la commande",
  dragHelp:
    "Pour un Pico vierge seulement : un seul fichier avec MicroPython et le jeu, " +
    "à copier comme à l’étape 1. Jamais pour une mise à jour : il efface tout le contenu du Pico, " +
    "sauvegardes comprises.",
  working: "En cours. Laisse le Pico branché…",
  noPort:
    "Aucun Pico n’a été choisi. Si la liste était vide, " +
    "vérifie qu’il a MicroPython et que le câble transmet les données.",
  portBusy:
    "Le port du Pico ne s’ouvre pas. Ferme tout autre programme qui l’utilise, comme Thonny. " +
    "Sous Linux, rejoins le groupe dialout.",
  noMicroPython:
    "Aucun MicroPython ne répond. Commence par l’étape 1, ou rebranche le Pico et réessaie aussitôt.",
  notPico: "Cette carte n’est ni un Pico, ni un Pico W, ni un Pico 2. Rien n’a été modifié.",
  oldMicroPython:
    "MicroPython {0} est trop ancien : il faut 1.24 ou plus récent. Vois l’étape 1. " +
    "Rien n’a été modifié.",
  riscV:
    "Ce Pico 2 a la version RISC-V de MicroPython, et il lui faut la version Arm. Vois l’étape 1. " +
    "Rien n’a été modifié.",
  newMicroPython: "MicroPython {0} est trop récent pour ce Short Fuse. Rien n’a été modifié.",
  radioPins:
    "{0} utilise des broches réservées à la radio de ce Pico. Choisis ton modèle plus haut. " +
    "Rien n’a été modifié.",
  oldWiring:
    "Ce Pico a son propre câblage, d’une ancienne version : mets-le à jour avec shortfuse flash. " +
    "Rien n’a été modifié.",
  notFetched: "Les fichiers du jeu n’ont pas pu être téléchargés. Vérifie le réseau. Rien n’a été modifié.",
  boardFull:
    "Le Pico a {1} Ko de libres, et il en faut {0}. Rien n’a été modifié. Supprime des fichiers à toi, " +
    "ou utilise shortfuse flash, qui sait compacter les anciennes sauvegardes.",
  flashFull: "Le Pico est plein. Supprime des fichiers à toi, puis réessaie.",
  inTheWay: "{0} gêne sur le Pico. Déplace-le, puis réessaie. Rien n’a été modifié.",
  garbled: "Un fichier s’est abîmé en route. Réessaie avec un autre câble.",
  unplugged:
    "Le contact avec le Pico est perdu. Aucun de tes fichiers ne l’est : rebranche-le, " +
    "et appuie de nouveau sur le même bouton.",
  boardFailed: "Le Pico signale une erreur : {0}",
  installed: "Short Fuse est installé, pour {0}.",
  keptMain: "Ton main.py est gardé sur le Pico sous le nom {0}.",
  putAside: "{0} s’appelle désormais {1}, car il aurait masqué une partie du jeu.",
  bootAtFault: "Mais le boot.py du Pico l’empêche de démarrer : corrige ce fichier, ou déplace-le.",
  startFailed: "Au démarrage, le Pico a signalé : {0}",
  replaceFromPico:
    "Remplacer les sauvegardes d’ici par celles du Pico ? Les actuelles seront téléchargées dans un fichier.",
  replaceOnPico:
    "Remplacer les sauvegardes du Pico par celles d’ici ? Les siennes seront téléchargées dans un fichier.",
  updateFirst:
    "Le Short Fuse du Pico est trop ancien pour ces sauvegardes : mets-le d’abord à jour. " +
    "Rien n’a été modifié.",
  notFromPico: "Les sauvegardes du Pico n’ont pas été prises : {0}. Les tiennes sont intactes.",
  fetched: "Les sauvegardes du Pico sont maintenant ici aussi.",
  sent: "Les sauvegardes sont maintenant aussi sur le Pico.",
  untried: "Le logiciel est testé sur une puce émulée. Il n’a pas encore tourné sur une vraie carte.",

  credits:
    "Explosiv est un jeu de Michael Schacht, édité par Piatnik. Unstable Explosives est édité par FakeName Games, " +
    "et Boom Goes the Dynamite par ok2win. Aucun d’eux n’a approuvé cette adaptation non officielle.",
  licences: "Licences",
};
