import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import lit from "eslint-plugin-lit";
import ts from "typescript-eslint";

export default defineConfig(
  { files: ["*.js"], extends: [js.configs.recommended], rules: { "no-undef": "off" } },
  {
    files: ["**/*.ts"],
    extends: [js.configs.recommended, ts.configs.recommended, lit.configs["flat/recommended"]],
    rules: {
      eqeqeq: ["error", "smart"],
      // Names are the user's text, so nothing may turn a string into markup.
      "no-restricted-imports": ["error", { patterns: ["lit/directives/unsafe-*"] }],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
);
