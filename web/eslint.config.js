import js from "@eslint/js";
import globals from "globals";

const FROM_FIRST = ["SITE", "byId", "stopped", "stopWith", "wordsFor"];

export default [
  js.configs.recommended,
  {
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }], eqeqeq: "error" },
  },
  {
    files: ["js/*.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(FROM_FIRST.map((name) => [name, "readonly"])),
      },
    },
  },
  {
    files: ["first.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, SITE: "readonly" },
    },
  },
  { files: ["sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["compile.js"], languageOptions: { globals: globals.node } },
];
