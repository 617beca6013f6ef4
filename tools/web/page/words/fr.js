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
  more: "Modèles, sauvegardes et plus",
  close: "Fermer",
  loading: "La mèche s’allume…",
  failed: "Short Fuse ne peut pas tourner ici : {0}",
  reload: "Recharger",

  daily: "Défi du jour",
  deal: "Jouer une donne numérotée",
  dealHelp: "Le même numéro donne les mêmes cartes à tout le monde. Envoie le lien et comparez vos scores.",
  game: "Jeu",
  dealNumber: "Numéro de donne",
  play: "Jouer",
  copyLink: "Copier le lien",
  copied: "Le lien est copié.",
  copyByHand: "Copie ce lien : {0}",
  noSuchGame: "Ce lien désigne un jeu qui n’est pas ici : {0}",
  noSuchPuzzle: "Ce lien désigne un défi qui n’est pas ici : {0}",
  noSuchDeal: "Un numéro de donne va de 0 à {1}, mais ce lien indique : {0}",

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

  offline: "Jouer hors ligne",
  offlineHelp:
    "Ajoute Short Fuse à l’écran d’accueil depuis le menu du navigateur, ou avec Partager sur iPhone. " +
    "Il fonctionne ensuite sans réseau.",
  offlineNeedsHttps: "Cette copie a besoin du réseau : pour jouer hors ligne, il faut une adresse https.",
  install: "Installer",
  updated: "Une nouvelle version est prête. Elle garde tes sauvegardes.",

  controls: "Commandes",
  keyboardHelp: "Clavier : les flèches, A ou Entrée, B ou Échap, X, Y, et Espace pour appuyer sur le stick.",
  gamepadHelp: "Une manette fonctionne aussi. Sur tous les modèles, maintenir B ouvre le menu.",

  pico: "L’installer sur un Pico",
  picoHelp: "Cette page fait tourner le logiciel même de la console de poche. Pour en monter une, il faut :",
  partPico: "un Raspberry Pi Pico, Pico W ou Pico 2 avec ses broches, sauf si le modèle a sa propre puce",
  partBoard: "le modèle choisi plus haut : {0}",
  partCable: "un câble USB qui transmet les données",
  dragHelp:
    "Maintiens BOOTSEL en branchant le Pico, puis copie son fichier sur le disque qui apparaît. " +
    "Cela efface tout le contenu du Pico, sauvegardes comprises.",
  mipHelp:
    "Avec MicroPython 1.24 ou plus récent sur le Pico, lance ces commandes, puis débranche-le et rebranche-le :",
  mipUpgrade:
    "Cela remplace ton éventuel main.py. Pour une mise à jour, retire d’abord l’ancienne version ; les sauvegardes restent :",
  untried: "Le logiciel est testé sur une puce émulée. Il n’a pas encore tourné sur une vraie carte.",

  credits:
    "Explosiv est un jeu de Michael Schacht, édité par Piatnik. Unstable Explosives est édité par FakeName Games, " +
    "et Boom Goes the Dynamite par ok2win. Aucun d’eux n’a approuvé cette adaptation non officielle.",
  licences: "Licences",
};
