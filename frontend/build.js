// Builds the panel and the card into the integration. With --check, compares instead of writing.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build, context } from "esbuild";

// Home Assistant loads the card's script on every page.
const CARD_LIMIT_BYTES = 60_000;

const options = {
  absWorkingDir: import.meta.dirname,
  entryPoints: { "roomprint-panel": "src/panel/index.ts", "roomprint-card": "src/card/card.ts" },
  outdir: "../custom_components/roomprint/www",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "eof",
  preserveSymlinks: true,
};

async function check() {
  const { outputFiles } = await build({ ...options, write: false });
  for (const { path, contents } of outputFiles) {
    const name = basename(path);
    const gzipped = gzipSync(contents).length;
    console.log(`${name}: ${contents.length} bytes, ${gzipped} gzipped`);
    if (!(await readFile(path)).equals(contents)) {
      fail(`${name} doesn't match its source. Run "npm run build" and commit the result.`);
    }
    if (name === "roomprint-card.js" && gzipped >= CARD_LIMIT_BYTES) {
      fail(`${name} must be under ${CARD_LIMIT_BYTES} bytes gzipped.`);
    }
  }
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

if (process.argv.includes("--check")) await check();
else if (process.argv.includes("--watch")) await (await context(options)).watch();
else await build({ ...options, logLevel: "info" });
