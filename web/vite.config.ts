import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    // An inlined asset would need data: in the content security policy.
    assetsInlineLimit: 0,
    rolldownOptions: { input: ["index.html", "mentor/index.html"] },
  },
});
