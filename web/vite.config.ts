import { defineConfig } from "vite";

export default defineConfig({
  resolve: {
    alias: {
      // markdown-it's table of character references would be a fifth of the learner's script, and the browser has its own.
      entities: "/src/shared/ui/entities.ts",
      "linkify-it": "/src/shared/ui/linkify.ts",
      "punycode.js": "/src/shared/ui/punycode.ts",
      "uc.micro": "/src/shared/ui/unicode.ts",
    },
  },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    // Every browser that runs the pages can preload a module.
    modulePreload: { polyfill: false },
    // An inlined asset would need data: in the content security policy.
    assetsInlineLimit: 0,
    // All the styles come to a few kilobytes. In one file, they cannot fail to load apart from their screen.
    cssCodeSplit: false,
    rolldownOptions: {
      input: ["index.html", "mentor/index.html"],
      // What both pages use compresses better in one file than in a dozen small ones.
      output: { codeSplitting: { groups: [{ name: "shared", test: /[\\/]src[\\/]shared[\\/]/ }] } },
    },
  },
});
