import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** The folders of server/src, lowest first. Each imports only from those before it. */
const LAYERS = [
  "support",
  "text",
  "syntax",
  "subjects",
  "papers",
  "analysis",
  "annotations",
  "project",
  "corpus",
  "worker",
  "ide",
  "lsp",
  "api",
  "cli",
  "training",
];

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "test/**/*.ts"];

const EDITOR = { regex: "^vscode(-languageclient.*)?$", message: "Only client/ knows VS Code." };
const PROTOCOL = {
  regex: "^vscode-languageserver",
  message: "Only lsp/ and client/ know the protocol.",
};
const SERVER_INTERNALS = {
  regex: "/server/src/(?!lsp/protocol/)",
  message: "Of the server, the client knows only lsp/protocol.",
};

function foldersAbove(layer) {
  const folders = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), "client", "scripts", "test"];
  return {
    regex: `^(\\.\\./)+(${folders.join("|")})/`,
    message: `Imports point one way: ${LAYERS.join(" < ")}.`,
  };
}

function forbidImports(folder, patterns) {
  return {
    files: [`${folder}/**/*.ts`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      // The rule above does not see import().
      "no-restricted-syntax": [
        "error",
        ...patterns.map(({ regex, message }) => ({
          selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\x2f")}/]`,
          message,
        })),
      ],
    },
  };
}

export default defineConfig(
  globalIgnores(["dist", ".cache", "**/.venv", "models"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["**/*.ts"],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    rules: {
      // The ideographic space is ordinary in Japanese text.
      "no-irregular-whitespace": [
        "error",
        { skipComments: true, skipRegExps: true, skipTemplates: true },
      ],
    },
  },
  LAYERS.map((layer) =>
    forbidImports(`server/src/${layer}`, [
      foldersAbove(layer),
      EDITOR,
      ...(layer === "lsp" ? [] : [PROTOCOL]),
    ]),
  ),
  forbidImports("client", [SERVER_INTERNALS]),
  forbidImports("scripts", [EDITOR, PROTOCOL]),
);
