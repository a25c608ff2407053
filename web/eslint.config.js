import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";

/** These are the folders of src/. Each may import only from those on earlier lines. */
const LAYERS = [
  ["platform"],
  ["transport", "routing"],
  ["storage", "ui"],
  ["offline"],
  ["device"],
  ["settings", "rules", "players", "glossary", "sharing"],
  ["cards"],
  ["games"],
  ["daily"],
  ["coach", "review", "lobby", "pad"],
  ["listing"],
  ["table", "history", "home"],
  ["learn", "events"],
  ["app"],
];

const layerZones = LAYERS.flatMap((layer, level) =>
  layer.flatMap((folder) =>
    LAYERS.slice(level)
      .flat()
      .filter((other) => other !== folder)
      .map((other) => ({
        target: `src/${folder}`,
        from: `src/${other}`,
        message: `${folder}/ may not import ${other}/: see LAYERS in eslint.config.js.`,
      })),
  ),
);

const message = "Only src/transport/http knows the network. Add a method to Transport.";
const NETWORK = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource", "Response", "CloseEvent"];

export default ts.config(
  { ignores: ["src/transport/schema.ts"] },
  js.configs.recommended,
  {
    files: ["public/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { window: false, document: false } },
  },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".tsx", ".js"] })],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: layerZones }],
    },
  },
  {
    files: ["src/**/*.ts", "src/**/*.tsx"],
    ignores: [
      "src/transport/http/**",
      "src/transport/site/{pythonDownloads,pythonDownloads.test,pyodideLoader,unpacking}.ts",
      "src/offline/**",
    ],
    rules: {
      "no-restricted-globals": ["error", ...NETWORK.map((name) => ({ name, message }))],
      "no-restricted-properties": [
        "error",
        ...[...NETWORK, "sendBeacon"].map((property) => ({ property, message })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value=/\\u002Fapi\\b/], TemplateElement[value.raw=/\\u002Fapi\\b/]", message },
        // The server's own close codes are 4400 and up.
        { selector: "Literal[raw=/^44\\d\\d$/]", message },
      ],
      "no-restricted-imports": ["error", { patterns: [{ regex: "/http(/|$)|^openapi-fetch", message }] }],
    },
  },
  { files: ["src/transport/index.ts"], rules: { "no-restricted-imports": "off" } },
);
