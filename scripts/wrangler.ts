export { ROOT } from "../tools/wrangler.ts";
