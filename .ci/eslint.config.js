import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-eval": "error",
      // What comes from a link or a file must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "runPython"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["**/service-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, RELEASE: "readonly" } },
  },
];
