// A browser runs no modules from a file on disk, so this plain script says what to do instead.

if (location.protocol === "file:") {
  /** @type {Record<string, string>} */
  const advice = {
    en: "This page cannot run from a file. Put its folder on a web host, or run:",
    fr: "Cette page ne fonctionne pas depuis un fichier. Mets son dossier sur un site web, ou lance :",
    es: "Esta página no funciona desde un archivo. Sube su carpeta a un sitio web, o ejecuta:",
  };
  const text = advice[navigator.language.slice(0, 2)] ?? advice.en;
  document.getElementById("loading")?.replaceChildren(`${text} shortfuse web --serve`);
}
