import js from "@eslint/js";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each layer may import only from those after it. A feature may not import another: pages join them. */
const LAYERS = ["app", "pages", "features", "ui", "api", "lib"];

/** The guests' page stands beside `app`. Nothing imports it, and its build refuses the lab's session code. */
const GUEST = { group: ["@/guest/*"], message: "Only the guests' page imports its own code." };

const importDirection = LAYERS.map((layer, depth) => ({
  files: [`src/${layer}/**/*.{ts,tsx}`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            group: LAYERS.slice(0, depth + 1).map((above) => `@/${above}/*`),
            message: `Imports run ${LAYERS.join(" > ")}, and never between features.`,
          },
          GUEST,
          { group: ["../*"], message: "Import from another folder through @/." },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ["target"] },
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.strict],
    // Our own components take the API's `role`, proposer or responder, which is no ARIA role.
    rules: { "jsx-a11y/aria-role": ["error", { ignoreNonDOM: true }] },
  },
  importDirection,
);
