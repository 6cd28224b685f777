// Lints the app and its tests. It is run from the top of the repository.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Use `h` or `typeset`." })),
      ],
    },
  },
  { files: ["src/web/assets/site/**"], languageOptions: { globals: { ...globals.worker } } },
  { files: ["tests/web/**/*.js"], languageOptions: { globals: globals.node } },
];
