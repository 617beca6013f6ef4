// zip.js is copied from its npm package.

export * from "@zip.js/zip.js";
